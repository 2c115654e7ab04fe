import { computed, signal } from '@preact/signals';
import { type Block, line, toned } from '../../gateway/console/result.ts';
import { run } from './run.ts';

const ENTRIES_KEPT = 100;
const BLOCKS_KEPT = 400;
const HISTORY_KEPT = 200;
const HISTORY_KEY = 'botsys.console.history';

/** A line that was entered, and its answer so far. */
export interface Entry {
  id: number;
  line: string;
  blocks: Block[];
  /** How many blocks have been let go from the front. */
  dropped: number;
  state: 'running' | 'done' | 'failed';
  /** Its answer has come in parts. */
  isStreamed?: boolean;
  stop(): void;
}

export const entries = signal<Entry[]>([]);
export const running = computed(() => entries.value.filter(({ state }) => state === 'running'));

let lastId = 0;

/** Newest first. It is read each time, since another tab may have added to it. */
export const pastLines = (): string[] => localStorage.getItem(HISTORY_KEY)?.split('\n') ?? [];

function remember(text: string): void {
  const lines = [text, ...pastLines().filter((other) => other !== text)];
  localStorage.setItem(HISTORY_KEY, lines.slice(0, HISTORY_KEPT).join('\n'));
}

/** What is still running stays, so that it can be stopped. */
export function clear(keeping = 0): void {
  entries.value = entries.value.filter(
    ({ state }, at, all) => state === 'running' || at >= all.length - keeping,
  );
}

export async function enter(text: string): Promise<void> {
  remember(text);
  if (text === 'clear') return clear();
  const id = ++lastId;
  const stopper = new AbortController();
  const add = (more: Block[], state: Entry['state']): void => {
    entries.value = entries.value.map((entry) => {
      if (entry.id !== id) return entry;
      const blocks = [...entry.blocks, ...more];
      const excess = Math.max(0, blocks.length - BLOCKS_KEPT);
      const isStreamed = entry.isStreamed || state === 'running';
      return { ...entry, state, isStreamed, blocks: blocks.slice(excess), dropped: entry.dropped + excess };
    });
  };
  clear(ENTRIES_KEPT);
  entries.value = [
    ...entries.value,
    { id, line: text, blocks: [], dropped: 0, state: 'running', stop: () => stopper.abort() },
  ];
  try {
    const result = await run(text, {
      signal: stopper.signal,
      onOutput: ({ blocks }) => add(blocks, 'running'),
    });
    add(result.blocks, result.failed ? 'failed' : 'done');
  } catch (error) {
    if (stopper.signal.aborted) add([line(toned('muted', 'Stopped.'))], 'done');
    else add([line(toned('bad', (error as Error).message))], 'failed');
  }
}
