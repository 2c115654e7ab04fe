import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type CompleterResult, createInterface } from 'node:readline';
import { line as lineOf, toned } from '../../gateway/console/result.ts';
import { commonStart } from '../../gateway/console/words.ts';
import { messageOf } from '../../runtime/input-error.ts';
import { printable, table } from '../table.ts';
import type { Connection } from './connection.ts';
import { linesOf, print, screen } from './printing.ts';
import type { Target } from './target.ts';

const HISTORY_LINES = 500;

const historyFileFor = ({ dataFolder }: Target): string =>
  existsSync(dataFolder) ? join(dataFolder, 'console-history') : join(homedir(), '.botsys-history');

// A history that cannot be read or kept is no reason to have no console.
function readHistory(file: string): string[] {
  try {
    return readFileSync(file, 'utf8').split('\n').filter(Boolean).map(printable).reverse();
  } catch {
    return [];
  }
}

/** The file is read again, since another console may have added to it. */
function remember(file: string, line: string): void {
  const lines = [line, ...readHistory(file).filter((other) => other !== line)].slice(0, HISTORY_LINES);
  try {
    writeFileSync(file, `${lines.reverse().join('\n')}\n`, { mode: 0o600 });
  } catch {}
}

const say = (tone: 'muted' | 'bad', text: string): void =>
  print(linesOf([lineOf(toned(tone, text))], screen()));

/** Asks for lines until the operator leaves, or botsys does. */
export async function prompt(
  connection: Connection,
  target: Target,
  run: (line: string, signal: AbortSignal) => Promise<unknown>,
): Promise<void> {
  const historyFile = historyFileFor(target);
  let running: AbortController | undefined;

  /** Readline's own list has no room for descriptions. */
  async function complete(line: string): Promise<CompleterResult> {
    const { from, suggestions, usage } = await connection.complete(line);
    const typed = line.slice(from);
    const texts = suggestions.map(({ text }) => printable(text));
    const common = commonStart(texts);
    if (texts.length === 1 || common.length > typed.length) return [[common], typed];
    const { columns } = screen();
    const hasWords = suggestions.some(({ about }) => about);
    const listed = hasWords
      ? table(suggestions.map(({ text, about = '' }) => [text, about])).map((row) =>
          row.slice(0, columns - 1),
        )
      : [texts.join(' ')];
    print(['', ...(texts.length > 0 ? listed : [])]);
    if (usage) say('muted', usage);
    terminal.prompt(true);
    return [[], typed];
  }

  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout.isTTY ? process.stdout : process.stderr,
    prompt: 'botsys> ',
    history: readHistory(historyFile),
    historySize: HISTORY_LINES,
    removeHistoryDuplicates: true,
    completer: (line: string, done: (error: null, result: CompleterResult) => void) =>
      complete(line).then(
        (result) => done(null, result),
        () => done(null, [[], line]),
      ),
  });
  terminal.on('SIGINT', () => {
    if (running) return running.abort();
    if (terminal.line === '') {
      print(['']);
      say('muted', 'Ctrl-D or exit leaves; the bots play on.');
    }
    terminal.write(null, { ctrl: true, name: 'e' });
    terminal.write(null, { ctrl: true, name: 'u' });
  });
  let isOpen = true;
  terminal.on('close', () => {
    isOpen = false;
    running?.abort();
  });
  let end: Awaited<Connection['ended']> | undefined;
  connection.ended.then((how) => {
    end = how;
    terminal.close();
  });

  say('muted', `Connected to ${target.url.origin}. Type help, or press Tab; Ctrl-D leaves.`);
  terminal.prompt();
  for await (const typed of terminal) {
    const line = typed.trim();
    if (/^(exit|quit)$/i.test(line)) return terminal.close();
    running = new AbortController();
    if (line !== '') remember(historyFile, line);
    if (line === 'clear') console.clear();
    else if (line !== '')
      await run(line, running.signal).catch((error) => end || say('bad', messageOf(error)));
    running = undefined;
    if (!isOpen) break;
    terminal.prompt();
  }
  print(['']);
  if (end?.isOrderly) say('muted', `${end.reason.message}.`);
  else if (end) throw end.reason;
}
