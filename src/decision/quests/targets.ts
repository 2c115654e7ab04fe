import { greyLevel } from '../../atlas/levels.ts';
import { distance, flatDistance, type Point } from '../../atlas/space.ts';
import type { Cast } from '../../client/actions.ts';
import { gameObjectsIn, isUsable } from '../../client/game-objects.ts';
import { usableSlots } from '../../client/inventory.ts';
import { creaturesOf, isInCombat, placeNow } from '../../client/units.ts';
import type { Unit, WorldObject } from '../../client/world-view.ts';
import { NpcFlag } from '../../protocol/constants/objects.ts';
import type { Guid } from '../../protocol/guid.ts';
import { crosses, type Threat, threatsInView } from '../danger.ts';
import { isAvoided, type Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { choosePrey, isFree } from '../prey.ts';
import { type ClaimGauge, gaugeClaims } from '../rivals.ts';
import type { Job } from './efforts.ts';
import type { Source } from './sources.ts';

/** Someone further off than this, or on another floor, is travelled to first. */
const AT_HAND = { yards: 40, heightYards: 10 };
/** What stands this near to a wanted creature is cleared if that cannot be had alone. */
const COMPANY_YARDS = 35;
const WARY_YARDS = 4;
const PACK_YARDS = 12;
const YARDS_PER_GUARD = 60;
const MOST_TO_WEIGH = 4;
const TIMES_TO_YIELD = 2;

/** Something in view that one of a job's sources names. */
export interface Target {
  job: Job;
  source: Source;
  thing: Unit | WorldObject;
}

/** An Objective, the job that it serves, and the chance that it gets that any further. */
export interface Move {
  job: Job;
  objective: Objective;
  chance: number;
}

const isUnit = (thing: Unit | WorldObject): thing is Unit => 'health' in thing;

/** Dead or alive, free or not. One look at the view serves all the jobs. */
export function targetsOf({ client }: Mind, ...jobs: Job[]): Target[] {
  const { view } = client;
  const creatures: number[] = [];
  const objects: number[] = [];
  for (const job of jobs) {
    for (const { kind, entry } of job.sources) {
      if (kind !== 'trigger') (kind === 'creature' ? creatures : objects).push(entry);
    }
  }
  const seenUnits = creatures.length > 0 ? creaturesOf(view, creatures) : [];
  for (const unit of seenUnits) placeNow(client, unit);
  const seenObjects = objects.length > 0 ? gameObjectsIn(view, ({ entry }) => objects.includes(entry)) : [];
  const targets: Target[] = [];
  for (const job of jobs) {
    for (const source of job.sources) {
      if (source.kind === 'trigger') continue;
      for (const thing of source.kind === 'creature' ? seenUnits : seenObjects)
        if (thing.entry === source.entry) targets.push({ job, source, thing });
    }
  }
  return targets;
}

const needsCorpse = ({ client }: Mind, { way, item = 0, entry }: Source): boolean =>
  way === 'ply' &&
  !!client.atlas.find('items', item)?.targets?.some(({ creature, dead }) => dead && creature === entry);

const isToKill = (mind: Mind, { source, thing }: Target): boolean =>
  source.way === 'kill' || (isUnit(thing) && thing.health > 0 && needsCorpse(mind, source));

const OBJECTIVE_OF = { visit: 'parley', talk: 'parley', buy: 'parley', use: 'handle' } as const;
const objectiveOf = ({ way }: Source) => OBJECTIVE_OF[way as keyof typeof OBJECTIVE_OF] ?? 'ply';

/** A player who has not made good a claim in all this time is only looking. */
function yields({ memory }: Mind, { job, thing }: Target, isClaimed: ClaimGauge): boolean {
  const strikes = memory.journal.aside.get(job.quest.id)?.strikes ?? [];
  return strikes.filter((strike) => strike === 'contested').length < TIMES_TO_YIELD && isClaimed(thing);
}

/** Whether it is there to be had, company aside. */
export function isAvailable(mind: Mind, target: Target, isClaimed = gaugeClaims(mind.client)): boolean {
  const { source, thing } = target;
  if (isToKill(mind, target))
    return isFree(thing as Unit) && !isAvoided(mind, 'hunt', thing.guid) && !yields(mind, target, isClaimed);
  if (isAvoided(mind, objectiveOf(source), thing.guid)) return false;
  if (!isUnit(thing))
    return (
      source.way === 'make' ||
      (isUsable(thing) && (source.way === 'visit' || !yields(mind, target, isClaimed)))
    );
  if (needsCorpse(mind, source)) return true;
  // A giver that is out on an escort, or in a fight, gives nothing.
  return (
    thing.health > 0 &&
    !isInCombat(thing) &&
    (source.way !== 'visit' || (thing.npcFlags & NpcFlag.questGiver) !== 0)
  );
}

function castFor({ client: { view } }: Mind, { source, thing }: Target): Cast | undefined {
  const item = usableSlots(view).find((slot) => slot.item && slot.item.entry === source.item)?.guid;
  if (source.item && !item) return undefined;
  const cast = { spell: source.spell ?? 0, target: isUnit(thing) ? thing.guid : view.self.guid, item };
  return isUnit(thing) || source.way === 'make' ? cast : { onObject: thing.guid, ...cast };
}

function objectiveFor(mind: Mind, target: Target): Objective | undefined {
  const { job, source, thing } = target;
  const { goal, quest } = job;
  const subject = thing.guid;
  switch (source.way) {
    case 'use':
      return {
        type: 'handle',
        subject,
        wanted: goal.kind === 'item' || goal.kind === 'starter' ? [goal.id] : undefined,
      };
    case 'ply':
    case 'make': {
      const cast = castFor(mind, target);
      return cast && { type: 'ply', subject, cast };
    }
    case 'talk':
      return { type: 'parley', subject, topic: { kind: 'talk', options: source.options ?? [] } };
    case 'buy':
      return goal.kind === 'item' || goal.kind === 'starter'
        ? {
            type: 'parley',
            subject,
            topic: { kind: 'buy', item: goal.id, count: 'count' in goal ? goal.count : 1 },
          }
        : undefined;
    default:
      return { type: 'parley', subject, topic: { kind: 'quests', cameFor: quest.id } };
  }
}

export const isAtHand = (self: Point, thing: Point): boolean =>
  flatDistance(self, thing) < AT_HAND.yards && Math.abs(self.z - thing.z) < AT_HAND.heightYards;

/** The best of some creatures that it can get at without walking past others, which would start that fight on their terms. */
function preyAmong(mind: Mind, wanted: { guid: Guid; entry: number }[]): Unit | undefined {
  if (wanted.length === 0) return undefined;
  const { self } = mind.client.view;
  const screens = threatsInView(mind.client)
    .filter(({ level }) => level > greyLevel(self.level))
    .map((threat) => ({ threat, yards: distance(self, threat) }));
  const isScreened = (unit: Unit): boolean => {
    const shortYards = distance(self, unit) - PACK_YARDS;
    return screens.some(
      ({ threat, yards }) =>
        yards < shortYards && crosses(self, unit, threat, threat.aggroYards + WARY_YARDS),
    );
  };
  const quarry = [...new Set(wanted.map(({ entry }) => entry))];
  return choosePrey(
    mind,
    quarry,
    (unit) => wanted.some(({ guid }) => guid === unit.guid) && !isScreened(unit),
  );
}

function clearing(mind: Mind, job: Job, guards: Threat[]): Move | undefined {
  const guard = preyAmong(mind, guards);
  return guard && { job, objective: { type: 'hunt', subject: guard.guid }, chance: 0 };
}

function killing(mind: Mind, targets: Target[], mayClear: boolean): Move | undefined {
  const { client } = mind;
  const prey = preyAmong(
    mind,
    targets.map(({ thing }) => thing),
  );
  const chosen = prey && targets.find(({ thing }) => thing === prey);
  if (chosen) {
    const chance = chosen.source.way === 'kill' ? (chosen.source.chance ?? 1) : 0;
    return { job: chosen.job, objective: { type: 'hunt', subject: chosen.thing.guid }, chance };
  }
  if (!mayClear) return undefined;
  const isCompany = (threat: Threat): boolean =>
    targets.some(
      ({ thing }) => distance(threat, thing) < COMPANY_YARDS || crosses(client.view.self, thing, threat),
    );
  return clearing(mind, targets[0].job, threatsInView(client).filter(isCompany));
}

/** It has to be walked up to, so whatever would notice that is killed first. */
function handling(mind: Mind, targets: Target[], mayClear: boolean): Move | undefined {
  const { client } = mind;
  const { self } = client.view;
  const threats = threatsInView(client);
  const weighed = targets
    .map((target) => {
      const { thing } = target;
      const guards = threats.filter(
        (threat) =>
          threat.guid !== thing.guid && crosses(self, thing, threat, threat.aggroYards + WARY_YARDS),
      );
      return { target, guards, yards: distance(self, thing) + guards.length * YARDS_PER_GUARD };
    })
    .sort((a, b) => a.yards - b.yards);
  for (const { target, guards } of weighed.slice(0, MOST_TO_WEIGH)) {
    const { job, source } = target;
    const objective = guards.length === 0 && objectiveFor(mind, target);
    if (objective) return { job, objective, chance: source.way === 'visit' ? 0 : (source.chance ?? 1) };
    const move = mayClear && clearing(mind, job, guards);
    if (move) return move;
  }
  return undefined;
}

/** The best thing to do about some targets. With `mayClear`, that may be to kill what guards them. */
export function moveOn(mind: Mind, all: Target[], mayClear: boolean): Move | undefined {
  const { self } = mind.client.view;
  const isClaimed = gaugeClaims(mind.client);
  const targets = all.filter(
    (target) =>
      isAvailable(mind, target, isClaimed) &&
      (objectiveOf(target.source) !== 'parley' || isAtHand(self, target.thing)),
  );
  const prey = targets.filter((target) => isToKill(mind, target));
  const things = targets.filter((target) => !prey.includes(target));
  return (
    (things.length > 0 ? handling(mind, things, mayClear) : undefined) ??
    (prey.length > 0 ? killing(mind, prey, mayClear) : undefined)
  );
}
