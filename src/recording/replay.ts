import type { Repertoire } from '../../machines/repertoire.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { InputError } from '../runtime/input-error.ts';
import { type Crash, ExactPlayback } from './exact-playback.ts';
import { type Difference, differenceOf, type Playback } from './playback.ts';
import { type AtlasLabel, RecordingReader } from './recording-file.ts';
import { changesSince, type OpenAtlas, openScenery, type Scenery } from './scenery.ts';
import { ViewPlayback } from './view-playback.ts';

const NAMES_SHOWN = 10;

export interface ReplayOptions {
  /** `exact` runs the statecharts and compares what they send. `view` only feeds the packets to a world view. */
  mode?: 'exact' | 'view';
  /** Replays this bot alone. */
  bot?: string;
}

export interface ReplayResult {
  identical: boolean;
  /** The span of the run that was replayed. */
  frames: number;
  firstDifference: Difference | null;
  mode: 'exact' | 'view';
  bots: number;
  /** Those that the recording holds, in exact mode. */
  crashes: Crash[];
  endsEarly: RecordingReader['endsEarly'];
  madeBy: { botsys: string; atlas: AtlasLabel; at: string };
  /** What is not as it was when the recording was made, and may explain a difference. */
  changes: string[];
}

export function noBotToPlay(
  { path, endsEarly }: RecordingReader,
  only: string | undefined,
  others: string[],
): InputError {
  if (others.length === 0)
    return new InputError(
      `the recording ${path} ${endsEarly ? `is ${endsEarly} before any bot` : 'has no bot that'} logged in`,
    );
  const names = others.slice(0, NAMES_SHOWN).join(', ') + (others.length > NAMES_SHOWN ? ' and more' : '');
  return new InputError(`the recording has no bot ${only}; it has ${names}`);
}

async function playAll(reader: RecordingReader, only: string | undefined, create: (bot: string) => Playback) {
  const playbacks = new Map<string, Playback | undefined>();
  const others = new Set<string>();
  let first: Difference | null = null;
  let [fromMs, toMs] = [Number.POSITIVE_INFINITY, 0];
  for (const segment of reader.segments()) {
    const { bot } = segment;
    if (only !== undefined && bot.toLowerCase() !== only.toLowerCase()) {
      others.add(bot);
      continue;
    }
    if (!playbacks.has(bot)) playbacks.set(bot, create(bot));
    fromMs = Math.min(fromMs, segment.fromMs);
    toMs = Math.max(toMs, segment.fromMs + segment.frames * FRAME_MS);
    // Segments are in order for each bot only, so another may yet differ earlier.
    if (first && segment.fromMs >= first.frame * FRAME_MS) continue;
    const found = playbacks.get(bot)?.play(segment);
    if (!found) continue;
    if (!first || found.atMs < first.frame * FRAME_MS) first = differenceOf(bot, found);
    playbacks.get(bot)?.stop();
    playbacks.set(bot, undefined);
  }
  for (const playback of playbacks.values()) playback?.stop();
  if (playbacks.size === 0) throw noBotToPlay(reader, only, [...others]);
  return { first, bots: playbacks.size, frames: Math.max(0, toMs - fromMs) / FRAME_MS };
}

/** `openAtlas` is called in exact mode only, and what it gives is closed afterwards. */
export async function replayRecording(
  path: string,
  { mode = 'exact', bot }: ReplayOptions,
  openAtlas: OpenAtlas,
  repertoire?: Repertoire,
): Promise<ReplayResult> {
  const reader = new RecordingReader(path);
  const { botsys, atlas: label, madeAt } = reader.header;
  const crashes: Crash[] = [];
  let scenery: Scenery | undefined;
  try {
    if (mode === 'exact') scenery = await openScenery(label, openAtlas, repertoire);
    const { first, bots, frames } = await playAll(reader, bot, (name) =>
      scenery ? new ExactPlayback(name, scenery, (crash) => crashes.push(crash)) : new ViewPlayback(),
    );
    const { endsEarly } = reader;
    const identical = first === null && endsEarly !== 'damaged';
    return {
      identical,
      frames,
      firstDifference: first,
      mode,
      bots,
      crashes,
      endsEarly,
      madeBy: { botsys, atlas: label, at: madeAt },
      changes: changesSince(reader.header, scenery),
    };
  } finally {
    scenery?.close();
    reader.close();
  }
}
