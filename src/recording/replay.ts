import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { InputError } from '../runtime/input-error.ts';
import { type Crash, ExactPlayback } from './exact-playback.ts';
import type { Difference, Playback } from './playback.ts';
import { type AtlasLabel, BOTSYS_VERSION, RecordingReader } from './recording-file.ts';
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
    const { atMs, ...difference } = found;
    if (!first || atMs < first.frame * FRAME_MS)
      first = { bot, frame: atMs / FRAME_MS, atSeconds: atMs / 1000, ...difference };
    playbacks.get(bot)?.stop();
    playbacks.set(bot, undefined);
  }
  for (const playback of playbacks.values()) playback?.stop();
  if (playbacks.size === 0 && others.size > 0) {
    const names =
      [...others].slice(0, NAMES_SHOWN).join(', ') + (others.size > NAMES_SHOWN ? ' and more' : '');
    throw new InputError(`the recording has no bot ${only}; it has ${names}`);
  }
  return { first, bots: playbacks.size, frames: Math.max(0, toMs - fromMs) / FRAME_MS };
}

/** `openAtlas` is called in exact mode only, and what it gives is closed afterwards. */
export async function replayRecording(
  path: string,
  { mode = 'exact', bot }: ReplayOptions,
  openAtlas: (label: AtlasLabel) => Promise<Atlas>,
): Promise<ReplayResult> {
  const reader = new RecordingReader(path);
  const { botsys, atlas: label, madeAt } = reader.header;
  const changes =
    botsys === BOTSYS_VERSION ? [] : [`it was made by botsys ${botsys}, and this is ${BOTSYS_VERSION}`];
  const crashes: Crash[] = [];
  let atlas: Atlas | undefined;
  let navigation: Navigation | undefined;
  try {
    let create = (_bot: string): Playback => new ViewPlayback();
    if (mode === 'exact') {
      atlas = await openAtlas(label);
      if (label.footpaths || label.encounters) atlas = atlas.withAdditions(label);
      if (atlas.fingerprint !== label.fingerprint)
        changes.push(`the atlas is not the one that it was made on (${label.source})`);
      navigation = await Navigation.load(atlas);
      const stagecraft = {
        atlas,
        navigation,
        physics: await Physics.load(atlas),
        onCrash: (crash: Crash) => crashes.push(crash),
      };
      create = (name) => new ExactPlayback(name, stagecraft);
    }
    const { first, bots, frames } = await playAll(reader, bot, create);
    const { endsEarly } = reader;
    if (bots === 0)
      throw new InputError(
        `the recording ${path} ${endsEarly ? `is ${endsEarly} before any bot` : 'has no bot that'} logged in`,
      );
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
      changes,
    };
  } finally {
    navigation?.dispose();
    atlas?.close();
    reader.close();
  }
}
