import type { WriteStream } from 'node:tty';
import type { Fleet } from '../../../actors/fleet.ts';
import type { Notice } from '../../../actors/notice.ts';
import { countsOf } from '../../gateway/counting.ts';
import { formatClock } from '../../runtime/duration.ts';
import { printable, table } from '../table.ts';

const REDRAW_MS = 1000;
const RECENT_NOTICES = 4;
/** The ready line, the link (which may wrap) and the cursor's own line stay in the window. */
const RESERVED_ROWS = 4;
const HEADINGS = ['NAME', 'CLASS', 'LEVEL', 'XP', 'ACTIVITY', 'OBJECTIVE', 'TASK'];

// With wrapping off, a line takes one row however wide its characters are.
const WRAP_OFF = '\x1b[?7l';
const WRAP_ON = '\x1b[?7h';
const CLEAR_BELOW = '\x1b[J';

type Watched = Pick<Fleet, 'bots' | 'nowMs'>;

/** The totals, as many bots as there is room for, and the latest notices. */
export function summaryLines(
  fleet: Watched,
  notices: Notice[],
  { rows, columns }: { rows: number; columns: number },
): string[] {
  const bots = Array.from(fleet.bots.values(), (bot) => bot.summary());
  const sessions = countsOf(bots.map(({ session }) => session));
  const playing = bots.filter(({ session }) => session === 'inWorld');
  const meanLevel = playing.reduce((sum, { level }) => sum + level, 0) / playing.length;
  const totals = [
    formatClock(fleet.nowMs),
    `${playing.length}/${bots.length} in the world`,
    ...[...sessions].filter(([session]) => session !== 'inWorld').map(([session, n]) => `${n} ${session}`),
    ...(playing.length > 0 ? [`mean level ${meanLevel.toFixed(1)}`] : []),
  ];

  const above = ['', totals.join('   ')];
  const below = notices.map(({ bot, level, text }) =>
    printable([level, bot, text].filter(Boolean).join(': ')),
  );
  const room = rows - above.length - below.length - 1;
  const shown = bots.length <= room ? bots : bots.slice(0, Math.max(room - 1, 0));
  if (shown.length < bots.length) below.unshift(`and ${bots.length - shown.length} more at /api/bots`);
  const cells = shown.map((bot) => [
    bot.name,
    bot.class,
    bot.level,
    bot.xp,
    bot.session === 'inWorld' ? bot.activity : `(${bot.session})`,
    bot.objective ?? '-',
    bot.tasks.join(' > ') || '-',
  ]);
  return [...above, ...table([HEADINGS, ...cells]), ...below]
    .slice(0, rows)
    .map((line) => line.slice(0, columns));
}

/** Redraws the summary in place, below whatever was printed before it. */
export class LiveSummary {
  readonly #terminal: WriteStream;
  #notices: Notice[] = [];
  #drawnRows = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(terminal: WriteStream) {
    this.#terminal = terminal;
  }

  note(notice: Notice): void {
    this.#notices = [...this.#notices, notice].slice(-RECENT_NOTICES);
  }

  show(fleet: Watched): void {
    this.#timer = setInterval(() => this.#draw(fleet), REDRAW_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #draw(fleet: Watched): void {
    // A terminal that does not know its size reports 0.
    const rows = Math.max((this.#terminal.rows || 24) - RESERVED_ROWS, 2);
    const lines = summaryLines(fleet, this.#notices, { rows, columns: this.#terminal.columns || 80 });
    const rewind = this.#drawnRows > 0 ? `\x1b[${this.#drawnRows}F` : '';
    this.#terminal.write(`${rewind}${CLEAR_BELOW}${WRAP_OFF}${lines.join('\n')}${WRAP_ON}\n`);
    this.#drawnRows = lines.length;
  }
}
