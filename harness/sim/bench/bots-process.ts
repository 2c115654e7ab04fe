import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fleet } from '../../../actors/fleet.ts';
import type { Notice } from '../../../actors/notice.ts';
import { Repertoire } from '../../../machines/repertoire.ts';
import { Atlas } from '../../../src/atlas/atlas.ts';
import type { Traffic } from '../../../src/client/client.ts';
import { labelOf, Recorder } from '../../../src/recording/recorder.ts';
import { tuneCollector } from '../../../src/runtime/collector.ts';
import { runFrames } from '../../../src/runtime/frame-loop.ts';
import type { Address } from '../../../src/runtime/link.ts';
import { TcpNetwork } from '../../../src/runtime/tcp-network.ts';
import { answerParent } from './child.ts';
import { FrameMeter, type Span } from './frame-meter.ts';
import { type PopulationOptions, populationOf } from './population.ts';
import { AnswerWatch, type Moment } from './reactions.ts';
import { stroll } from './stroll.ts';
import { type TileCounts, tileCountsOf } from './tile-rates.ts';

/** The counts are totals since the bots started. */
export interface BotsReading {
  span: Span;
  traffic: Traffic;
  tiles: TileCounts;
  /** Crashes, lost connections and refusals. */
  troubles: number;
  lastTrouble: string;
  thoughtsPutOff: number;
  /** In this span alone. */
  answers: Moment[];
  /** Those that are in a group now. */
  grouped: number;
}

export interface Memory {
  /** The heap and the buffers that a full collection leaves, and the tiles in WebAssembly's memory. */
  liveBytes: number;
  residentBytes: number;
  peakResidentBytes: number;
}

interface Start extends PopulationOptions {
  atlasPath: string;
  realm: Address;
}

/** Buffers are freed by another thread, a little after the collection that finds them dead. */
const SWEEP_MS = 100;
/** Timing a bot's reactions adds to its cost. */
const WATCHED = { oneIn: 4, most: 250 };

const meter = new FrameMeter();
const answers = new AnswerWatch();
let fleet: Fleet;
let troubles = 0;
let lastTrouble = '';

async function weigh(): Promise<Memory> {
  for (let pass = 0; pass < 2; pass++) {
    globalThis.gc?.();
    await sleep(SWEEP_MS);
  }
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  const { navmesh, collision } = tileCountsOf(fleet.surroundings);
  return {
    liveBytes: heapUsed + arrayBuffers + navmesh.bytes + collision.bytes,
    residentBytes: rss,
    peakResidentBytes: 1024 * process.resourceUsage().maxRSS,
  };
}

const service = {
  /** Returns what the process weighs with a fleet of no bots. */
  async start({ atlasPath, realm, ...population }: Start): Promise<Memory> {
    const { bots, seed } = population;
    const atlas = Atlas.open(atlasPath);
    const options = { atlas, network: new TcpNetwork(), realm, seed, secretsFor: () => randomBytes };
    fleet = await Fleet.create({ ...options, roster: [] });
    const empty = await weigh();
    const onNotice = ({ bot, level, text }: Notice): void => {
      if (level === 'info') return;
      troubles++;
      lastTrouble = `${bot}: ${text}`;
    };
    const roster = populationOf(atlas, population);
    const oneIn = Math.max(WATCHED.oneIn, Math.ceil(bots / WATCHED.most));
    const watched = new Set(roster.filter((_, index) => index % oneIn === 0).map(({ account }) => account));
    // The flight recorder is on, as in `start`. It is told of no incident, so it writes nothing.
    const recorder = new Recorder({ atlas: labelOf(atlas, { bots }), flightFolder: tmpdir(), onNotice });
    fleet = await Fleet.create({
      ...options,
      roster,
      repertoire: new Repertoire({
        scripts: [],
        activities: [stroll],
        commands: [],
        profiles: [],
        placeOf: () => undefined,
      }),
      personas: {},
      talk: {},
      tapsFor: (entry) => [
        ...recorder.tapsFor(entry),
        ...(watched.has(entry.account) ? [answers.createTap()] : []),
      ],
      onNotice,
    });
    fleet.prepare();
    meter.lap();
    runFrames(
      (isLate, behindMs) => {
        meter.time(() => fleet.frame(isLate, behindMs));
        answers.framed();
      },
      1,
      () => true,
    );
    return empty;
  },

  lap: (): BotsReading => ({
    span: meter.lap(),
    traffic: fleet.traffic(),
    tiles: tileCountsOf(fleet.surroundings),
    troubles,
    lastTrouble,
    thoughtsPutOff: fleet.thoughtsPutOff,
    answers: answers.take(),
    grouped: [...fleet.bots.values()].filter(({ client }) => client.view.group).length,
  }),

  /** Weighs the bots as they are, in mid-play. */
  weigh,
};

export type BotsService = typeof service;

tuneCollector();
answerParent(service);
