import { distance, type Point } from '../../atlas/space.ts';
import type { Scene } from '../party/briefing.ts';
import { type Unready, unreadyOf } from '../support/readiness.ts';
import type { Expedition } from './expedition.ts';
import { spoilsOf } from './looting.ts';
import type { Answer, Whereabouts } from './roll-call.ts';

/** From the start of a wait. A bot with nothing to drink needs two minutes to fill its pool. */
const PATIENCE_MS = { bot: 150_000, human: 75_000, gathering: 30_000 };
const LOOTING_MS = 20_000;
const GATHERED_YARDS = { bot: 10, human: 25 };

const NEEDS: Record<Unready['why'], string> = {
  dead: 'to be raised',
  health: 'to get health back',
  mana: 'to get mana back',
  buffs: 'to be buffed',
};
const ABSENCES: Record<Whereabouts, string> = {
  present: 'to gather',
  far: 'to catch up',
  outside: 'to come in',
  dead: 'to be back on their feet',
  offline: 'to come back online',
};

/** Bots need no telling. */
export const remarkOnAbsence = (awaited: Answer[]): string | undefined =>
  awaited.filter(({ isBot }) => !isBot).map(({ name, is }) => `Waiting for ${name} ${ABSENCES[is]}.`)[0];

const waitedMs = ({ nowMs }: Scene, { waitingSinceMs }: Expedition): number =>
  nowMs - (waitingSinceMs ?? nowMs);

/** Nothing if all are fit to go on, or have been waited for long enough. */
export function restOf(
  scene: Scene,
  expedition: Expedition,
  present: Answer[],
): { remark?: string } | undefined {
  let rest: { remark?: string } | undefined;
  for (const { name, why } of unreadyOf(scene)) {
    const member = present.find((each) => each.name === name);
    if (!member || waitedMs(scene, expedition) >= PATIENCE_MS[member.isBot ? 'bot' : 'human']) continue;
    if (!member.isBot && why !== 'buffs') return { remark: `Waiting for ${name} ${NEEDS[why]}.` };
    rest = {};
  }
  return rest;
}

export const isLooting = ({ nowMs }: Scene, { foughtAtMs }: Expedition, present: Answer[]): boolean =>
  nowMs - foughtAtMs < LOOTING_MS &&
  present.some(({ mind }) => mind && (mind.client.view.loot || spoilsOf(mind)));

/** Those who have yet to reach a camp. A party goes on without a human or a damage dealer that does not come. */
export function laggardsOf(
  { nowMs }: Scene,
  expedition: Expedition,
  present: Answer[],
  camp: Point,
): Answer[] {
  const laggards = present.filter(
    ({ unit, isBot }) => unit && distance(unit, camp) > GATHERED_YARDS[isBot ? 'bot' : 'human'],
  );
  expedition.gatheringSinceMs = laggards.length > 0 ? (expedition.gatheringSinceMs ?? nowMs) : undefined;
  if (nowMs - (expedition.gatheringSinceMs ?? nowMs) <= PATIENCE_MS.gathering) return laggards;
  const bots = laggards.filter(({ isBot }) => isBot);
  return bots.length > 1 ? bots : bots.filter(({ role }) => role === 'tank' || role === 'healer');
}
