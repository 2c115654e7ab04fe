import { ServerNotice } from '../../../src/protocol/constants/session.ts';
import type { Timer } from '../clock.ts';
import type { World } from '../world.ts';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** With less than the first number of seconds left, a reminder goes out at each multiple of the second. */
const REMINDERS = [
  [16, 1],
  [5 * MINUTE, 15],
  [15 * MINUTE, MINUTE],
  [30 * MINUTE, 5 * MINUTE],
  [12 * HOUR, HOUR],
  [Number.POSITIVE_INFINITY, 12 * HOUR],
];

/** In the emulators' form, which is all that a client has to read the time from. */
function timeText(seconds: number): string {
  const parts: [number, string][] = [
    [Math.floor(seconds / DAY), 'Day(s) '],
    [Math.floor((seconds % DAY) / HOUR), 'Hour(s) '],
    [Math.floor((seconds % HOUR) / MINUTE), 'Minute(s) '],
    [seconds % MINUTE, 'Second(s).'],
  ];
  return parts.map(([count, unit]) => (count > 0 ? `${count} ${unit}` : '')).join('');
}

/** The countdown to a shutdown, told to everyone in the world. */
export class Shutdown {
  isDue = false;
  readonly #world: World;
  #timer: Timer | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  announce(seconds: number): void {
    this.#timer?.cancel();
    this.#count(Math.ceil(seconds), true);
  }

  cancel(): void {
    if (!this.#timer || this.isDue) return;
    this.#timer.cancel();
    this.#timer = undefined;
    this.#tell(ServerNotice.shutdownCancelled, '');
  }

  #count(seconds: number, isFirst = false): void {
    this.isDue = !(seconds > 0);
    if (this.isDue) return;
    if (isFirst || REMINDERS.some(([below, every]) => seconds < below && seconds % every === 0)) {
      this.#tell(ServerNotice.shutdownIn, timeText(seconds));
    }
    this.#timer = this.#world.clock.after(1000, () => this.#count(seconds - 1));
  }

  #tell(type: number, text: string): void {
    for (const player of this.#world.characters.values()) player.send('SMSG_SERVER_MESSAGE', { type, text });
  }
}
