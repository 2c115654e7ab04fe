import { setTimeout as sleep } from 'node:timers/promises';
import type { Traffic } from '../../../src/client/client.ts';
import { FRAME_MS } from '../../../src/runtime/frame-loop.ts';
import type { BotsReading, BotsService, Memory } from './bots-process.ts';
import { Child } from './child.ts';
import { lapsesOf, stallsOf } from './frame-meter.ts';
import type { PopulationOptions } from './population.ts';
import { reactionsMs } from './reactions.ts';
import type { RealmReading, RealmService } from './realm-process.ts';
import { type TileRates, tileRatesOf } from './tile-rates.ts';
import { percentile } from './timing.ts';

const POLL_MS = 500;
/** A full collection accounts for less. */
const MOST_PUT_OFF_PERCENT = 0.5;
/** The wait for logins ends once this long has passed with none. */
const LOGIN_PATIENCE_MS = 30_000;
/** After the last login: the bots leave their inns, parties form, and the hot code is compiled. */
const MOST_SETTLING_SECONDS = 120;

export interface WireOptions extends PopulationOptions {
  atlasPath: string;
  seconds: number;
  onProgress?(message: string): void;
}

/** docs/performance.md says how each figure is taken. */
export interface WireReport extends TileRates {
  bots: number;
  seconds: number;
  /** Why the figures do not stand for that many bots playing in real time. Empty if they do. */
  lapses: string[];
  microsPerBotSecond: number;
  kilobytesPerBot: number;
  residentKilobytesPerBot: number;
  peakResidentMegabytes: number;
  frameP99Ms: number;
  /** Logins included. */
  longestFrameMs: number;
  /** From a creature's turning on a bot to the bot's answer; 0 if there was none. */
  reactionP50Ms: number;
  reactionP99Ms: number;
  reactions: number;
  /** Of the bots' time, spent with cause to think and no turn to. */
  putOffPercent: number;
  killsPerBotHour: number;
  botsInParties: number;
  packetsInPerBotSecond: number;
  packetsOutPerBotSecond: number;
  bytesInPerBotSecond: number;
  bytesOutPerBotSecond: number;
  loginSeconds: number;
  realmMicrosPerBotSecond: number;
  /** Logins included. */
  violations: number;
  violationsByRule: Record<string, number>;
}

export interface Readings {
  /** At the start of the measured span, and at its end. */
  bots: [BotsReading, BotsReading];
  realm: [RealmReading, RealmReading];
  /** With no bots, and at the end. */
  memory: [Memory, Memory];
  /** The fewest that the realm had online, at the start or the end. */
  online: number;
  loginSeconds: number;
  /** How many only stroll. */
  crowd?: number;
}

export function reportOf(count: number, readings: Readings): WireReport {
  const { bots, realm, memory, online, loginSeconds, crowd = 0 } = readings;
  const [before, after] = bots;
  // Only what was really played counts, so that falling behind cannot make a bot look cheap.
  const botSeconds = online * Math.min(after.span.frameSeconds, realm[1].span.frameSeconds);
  const rateOf = (name: keyof Traffic): number => (after.traffic[name] - before.traffic[name]) / botSeconds;
  const kilobytesEach = (name: keyof Memory): number => (memory[1][name] - memory[0][name]) / online / 1000;
  const lapses = [
    ...stallsOf('while logging in, the bots', before.span),
    ...lapsesOf('the bots', after.span),
    ...lapsesOf('the realm', realm[1].span),
  ];
  const putOffPercent = (100 * (after.thoughtsPutOff - before.thoughtsPutOff) * FRAME_MS) / 1000 / botSeconds;
  if (putOffPercent > MOST_PUT_OFF_PERCENT)
    lapses.push(`the bots waited to think for ${putOffPercent.toFixed(1)}% of their time`);
  if (online < count) lapses.push(`only ${online} of ${count} bots were in the world`);
  if (crowd < count && realm[1].kills === realm[0].kills) lapses.push('no bot killed anything');
  if (after.troubles > before.troubles) {
    lapses.push(`bots were in trouble ${after.troubles - before.troubles} times; last ${after.lastTrouble}`);
  }
  const reactions = reactionsMs(realm[1].attacks, after.answers);
  const violationsByRule: Record<string, number> = {};
  for (const { rule } of realm[1].violations) violationsByRule[rule] = (violationsByRule[rule] ?? 0) + 1;
  return {
    bots: count,
    seconds: after.span.wallSeconds,
    lapses,
    microsPerBotSecond: (1e6 * after.span.cpuSeconds) / botSeconds,
    kilobytesPerBot: kilobytesEach('liveBytes'),
    residentKilobytesPerBot: kilobytesEach('residentBytes'),
    peakResidentMegabytes: memory[1].peakResidentBytes / 1e6,
    frameP99Ms: after.span.frameP99Ms,
    longestFrameMs: Math.max(before.span.longestFrameMs, after.span.longestFrameMs),
    reactionP50Ms: percentile(reactions, 0.5),
    reactionP99Ms: percentile(reactions, 0.99),
    reactions: reactions.length,
    putOffPercent,
    botsInParties: after.grouped,
    killsPerBotHour: (3600 * (realm[1].kills - realm[0].kills)) / (count * realm[1].span.wallSeconds),
    packetsInPerBotSecond: rateOf('received'),
    packetsOutPerBotSecond: rateOf('sent'),
    bytesInPerBotSecond: rateOf('bytesReceived'),
    bytesOutPerBotSecond: rateOf('bytesSent'),
    loginSeconds,
    realmMicrosPerBotSecond: (1e6 * realm[1].span.cpuSeconds) / botSeconds,
    violations: realm[1].violations.length,
    violationsByRule,
    ...tileRatesOf(before.tiles, after.tiles, after.span.frameSeconds),
  };
}

async function awaitLogins(realm: Child<RealmService>, bots: number): Promise<void> {
  let most = 0;
  for (let waitedMs = 0; most < bots && waitedMs < LOGIN_PATIENCE_MS; waitedMs += POLL_MS) {
    await sleep(POLL_MS);
    const online = await realm.ask('online');
    if (online > most) [most, waitedMs] = [online, 0];
  }
}

/** Runs the bots in one process and the realm in another, over TCP and in real time. */
export async function benchWire({ onProgress, ...options }: WireOptions): Promise<WireReport> {
  const { bots: count, seconds } = options;
  const realm = new Child<RealmService>('realm-process');
  const bots = new Child<BotsService>('bots-process');
  const lap = () => Promise.all([bots.ask('lap'), realm.ask('lap')]);
  try {
    onProgress?.(`${count} bots: logging in`);
    const empty = await bots.ask('start', { ...options, realm: await realm.ask('start', options) });
    const startMs = performance.now();
    await awaitLogins(realm, count);
    const loginSeconds = (performance.now() - startMs) / 1000;
    await sleep(1000 * Math.min(seconds, MOST_SETTLING_SECONDS));

    onProgress?.(`${count} bots: measuring for ${seconds} s`);
    const onlineBefore = await realm.ask('online');
    const before = await lap();
    for (let left = seconds; left > 0; left -= 3600) await sleep(1000 * Math.min(left, 3600));
    const after = await lap();
    const online = Math.min(onlineBefore, await realm.ask('online'));
    if (online === 0) throw new Error(`no bot stayed in the world; ${after[0].lastTrouble}`);
    return reportOf(count, {
      bots: [before[0], after[0]],
      realm: [before[1], after[1]],
      memory: [empty, await bots.ask('weigh')],
      online,
      loginSeconds,
      crowd: options.crowd,
    });
  } finally {
    await bots.stop();
    await realm.stop();
  }
}
