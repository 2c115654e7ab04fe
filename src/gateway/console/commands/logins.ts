import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { BotActor } from '../../../../actors/bot-actor.ts';
import { Drain, summariseAudit } from '../../../../actors/drain.ts';
import type { Fleet } from '../../../../actors/fleet.ts';
import { counted } from '../../counting.ts';
import { letIn, loaderOf, logOutAll, resumeLogins, stored } from '../../orders.ts';
import { badRequest } from '../../refusal.ts';
import { liveOf } from '../../subject.ts';
import { selection } from '../arguments.ts';
import { defineCommand, PASSING_CHANGE } from '../command.ts';
import { someOf, typing } from '../presentation.ts';
import { line, type Result, type Span, toned } from '../result.ts';
import { inBatches } from '../slices.ts';
import { stragglersOf } from './audit.ts';

const POLL_MS = 100;

const told = (fleet: Fleet, ...text: Span[]): Result => ({
  data: { loader: loaderOf(fleet) },
  blocks: [line(...text)],
});

async function seat(
  fleet: Fleet,
  bots: BotActor[],
  act: (keys: string[]) => void,
  done: string,
  ...note: Span[]
): Promise<Result> {
  const names = bots.map(({ name }) => name);
  await inBatches(names, (batch) => act(batch.map((name) => name.toLowerCase())));
  return {
    data: { matched: names.length, loader: loaderOf(fleet) },
    blocks: [line(toned('good', done), ' ', ...someOf(names), ...note)],
  };
}

export const loaderPause = defineCommand({
  name: 'loader pause',
  summary: 'Stops logging bots in; those that are playing go on',
  changes: true,
  run({ subject }) {
    const { fleet } = liveOf(subject);
    fleet.loader.pause();
    return told(fleet, `The loader is paused, with ${counted(fleet.loader.connected, 'bot')} connected.`);
  },
});

export const loaderResume = defineCommand({
  name: 'loader resume',
  summary: 'Logs bots in again, and calls off logout safe all',
  changes: true,
  run({ subject }) {
    const { fleet } = liveOf(subject);
    resumeLogins(fleet);
    const { connected, wanted } = fleet.loader.describe();
    return told(fleet, `The loader is running: ${connected} connected of ${wanted} wanted.`);
  },
});

export const login = defineCommand({
  name: 'login',
  summary: 'Lets in bots that were logged out, despawned, parked or refused',
  examples: ['login session=parked'],
  changes: true,
  arguments: { bots: selection() },
  run({ subject }, { bots }) {
    const { fleet } = liveOf(subject);
    const note = fleet.loader.describe().paused ? [', after ', typing('loader resume')] : [];
    return seat(fleet, bots, (keys) => letIn(liveOf(subject), keys), 'Letting in', ...note);
  },
});

export const logout = defineCommand({
  name: 'logout',
  summary: 'Logs bots out safely, and keeps them out until login',
  changes: true,
  arguments: { bots: selection() },
  run({ subject }, { bots }) {
    const { fleet } = liveOf(subject);
    return seat(fleet, bots, (keys) => fleet.loader.bench(...keys), 'Logging out');
  },
});

export const logoutSafeAll = defineCommand({
  name: 'logout safe all',
  summary: 'Pauses the loader and logs every bot out safely, until loader resume',
  details: 'A bot first ends its fight, flight or crossing.',
  examples: ['logout safe all wait'],
  changes: true,
  options: { wait: z.boolean().optional().describe('answer only when all are out') },
  async run({ subject, signal, emit }, { wait }) {
    const live = liveOf(subject);
    const { fleet } = live;
    const { loader } = fleet;
    if (wait && subject.clock?.isPaused)
      throw badRequest('time is paused, so nobody would get out; resume first');
    const drain = new Drain('logout safe all', fleet.bots.values(), fleet.nowMs, Number.POSITIVE_INFINITY);
    logOutAll(fleet);
    const begun = told(
      fleet,
      `Logging out ${counted(loader.connected, 'bot')}; `,
      typing('audit'),
      ' shows who is left.',
    );
    if (!wait) return begun;
    await stored(live);
    emit({ ...begun, data: [] });
    while (loader.connected > 0 && loader.describe().paused && !signal.aborted) await setTimeout(POLL_MS);
    const audit = drain.audit(fleet.nowMs);
    return {
      data: { loader: loaderOf(fleet), audit },
      blocks: [line(summariseAudit(audit)), ...stragglersOf(audit.bots)],
      failed: audit.left > 0,
    };
  },
});

export const shutdown = defineCommand({
  name: 'shutdown',
  summary: 'Logs every bot out safely, and ends botsys',
  ...PASSING_CHANGE,
  run({ subject }) {
    const { fleet, host } = liveOf(subject);
    host.shutDown();
    const text = `Logging out ${counted(fleet.loader.connected, 'bot')}; then botsys ends.`;
    return { data: { accepted: true }, blocks: [line(text)] };
  },
});
