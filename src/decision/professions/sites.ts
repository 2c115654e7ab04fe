import { type Creature, CreatureRank } from '../../atlas/content.ts';
import { chanceOfCatch, ProfessionSkill, watersIn } from '../../atlas/professions.ts';
import { distance, type Place } from '../../atlas/space.ts';
import { remembered } from '../../runtime/remembered.ts';
import { placeOf } from '../../travel/passages.ts';
import { isFairGame } from '../appraisal.ts';
import { MAX_AGGRO_YARDS, type Threat, threatsInAtlas } from '../danger.ts';
import type { Mind } from '../memory.ts';
import { spotOf } from '../objective.ts';
import type { RiskGauge } from '../strength.ts';
import { sumOf } from '../upkeep/scores.ts';
import { watersSubject } from './angling.ts';
import type { Means } from './means.ts';
import { creaturePatchesOf, nodeSpawnsOf, type Patch } from './patches.ts';
import type { Site } from './plan.ts';
import { type Shore, shoresAround } from './shores.ts';
import { suppliersOf } from './suppliers.ts';
import type { Yield } from './yields.ts';

/** A site is chosen as if about this many were wanted. */
const USUAL_COUNT = 12;
const KILL_SECONDS = { least: 20, perRisk: 50, forLoneSpawn: 120 };
const NODE_SECONDS = { least: 25, forLoneSpawn: 250 };
const CAST_SECONDS = 24;
/** Of the character's health, for one creature. */
const MOST_RISK = 0.55;
/** Other creatures or nodes are taken too, if they give this share of what the chosen one does. */
const NEARLY_AS_GOOD = 0.3;
const BERTH_YARDS = 3;
const MOST_GUARDS_RISK = 3;
const MOST_ANGLING_RISK = 0.15;

/** A site, with the time that it takes to get there and to get one of what is wanted. */
export interface Prospect {
  site: Site;
  /** The creature, node or area that it was chosen for. */
  from: number;
  travelSeconds: number;
  unitSeconds: number;
}

export const riskOfAll = ({ client }: Mind, threats: Threat[], risk: RiskGauge): number =>
  sumOf(threats, ({ entry, level }) => risk(client.atlas.find('creatures', entry) as Creature, level));

/**
 * Whether the character could clear some guards, one at a time. It must be ready to: a pool of nodes drains into
 * the spots that nobody takes.
 */
export const canClear = (
  mind: Mind,
  guards: Threat[],
  risk: RiskGauge,
  mostRisk = MOST_GUARDS_RISK,
): boolean =>
  riskOfAll(mind, guards, risk) <= mostRisk &&
  guards.every((guard) => riskOfAll(mind, [guard], risk) <= MOST_RISK);

/** The same of what the atlas has standing over a place. */
export function isBearable(mind: Mind, place: Place, risk: RiskGauge, mostRisk?: number): boolean {
  const { client } = mind;
  const guards = threatsInAtlas(client, place, MAX_AGGRO_YARDS).filter(
    (threat) => distance(threat, place) < threat.aggroYards + BERTH_YARDS,
  );
  return canClear(mind, guards, risk, mostRisk);
}

export const isSafe = (means: Means, place: Place, mostRisk?: number): boolean =>
  means.isSupposing || isBearable(means.mind, place, means.risk, mostRisk);

function bestPatch(
  means: Means,
  by: 'picking' | 'killing',
  yields: Yield[],
  patches: Map<number, Patch[]>,
  secondsEach: (entry: number, patch: Patch) => number,
): Prospect | undefined {
  const offers: (Yield & { place: Patch; seconds: number })[] = [];
  for (const { from, amount } of yields) {
    for (const place of means.reach.among(patches.get(from)))
      offers.push({ place, from, amount, seconds: (USUAL_COUNT * secondsEach(from, place)) / amount });
  }
  const found = means.nearest(offers, ({ place }) => by === 'killing' || isSafe(means, place));
  if (!found) return undefined;
  const { place, from, amount, seconds } = found.offer;
  const entries = yields.flatMap((each) => (each.amount >= amount * NEARLY_AS_GOOD ? each.from : []));
  return {
    site: { by, place: placeOf(place), entries },
    from,
    travelSeconds: found.travelSeconds,
    unitSeconds: seconds / USUAL_COUNT,
  };
}

/** Where to kill for something, among the creatures that are fair game and no match for the character. */
export function killingSite(means: Means, yields: Yield[]): Prospect | undefined {
  const { atlas, level, isSupposing, mind } = means;
  const risks = new Map<number, number>();
  for (const { from } of yields) {
    if (means.reach.among(creaturePatchesOf(atlas).get(from)).length === 0) continue;
    const creature = atlas.find('creatures', from);
    if (creature?.rank !== CreatureRank.normal || creature.level[1] > level + 1 || creature.npcFlags !== 0)
      continue;
    const risk = isSupposing ? 0 : means.risk(creature, creature.level[1]);
    if (risk <= MOST_RISK && isFairGame(atlas, mind.client.view.self.factionTemplate, creature))
      risks.set(from, risk);
  }
  const { least, perRisk, forLoneSpawn } = KILL_SECONDS;
  return bestPatch(
    means,
    'killing',
    yields.filter(({ from }) => risks.has(from)),
    creaturePatchesOf(atlas),
    (entry, { spawns }) => least + perRisk * (risks.get(entry) as number) + forLoneSpawn / spawns,
  );
}

export const pickingSite = (means: Means, yields: Yield[]): Prospect | undefined =>
  bestPatch(
    means,
    'picking',
    yields,
    nodeSpawnsOf(means.atlas).patches,
    (_, { spawns }) => NODE_SECONDS.least + NODE_SECONDS.forLoneSpawn / Math.sqrt(spawns),
  );

/** Those nearby, and those by the nearest teacher of fishing, who stands where a beginner can fish. */
const shoresOf = remembered((means: Means): Shore[] => {
  const { trainers } = suppliersOf(means.mind.client);
  const offers = means.professions.get(ProfessionSkill.fishing)?.ranks[0].offers ?? [];
  const teacher = means.nearest(
    offers.flatMap(({ trainer }) => (trainers.get(trainer) ?? []).map((place) => ({ place }))),
  );
  return shoresAround(means.atlas, teacher ? [means.here, teacher.offer.place] : [means.here]);
});

/** `amountIn` is what a catch from an area's table is worth. */
export function fishingSite(means: Means, amountIn: (table: number) => number): Prospect | undefined {
  const skill = means.skillOf(ProfessionSkill.fishing);
  const amountOf = remembered((area: Shore['area']): number => {
    const { skill: asked, loot } = watersIn(means.atlas, area);
    return loot ? chanceOfCatch(asked, skill) * amountIn(loot.id) : 0;
  });
  const offers = shoresOf(means).flatMap((place) => {
    const amount = amountOf(place.area);
    return amount > 0 &&
      ![spotOf(place), watersSubject(means.mind, place)].some((each) => means.avoids('fish', each))
      ? { place, seconds: (USUAL_COUNT * CAST_SECONDS) / amount }
      : [];
  });
  // An angler has no weapon in its hands.
  const found = means.nearest(offers, ({ place }) => isSafe(means, place, MOST_ANGLING_RISK));
  if (!found) return undefined;
  const { place, seconds } = found.offer;
  return {
    site: { by: 'fishing', place: placeOf(place), facing: place.facing },
    from: place.area.id,
    travelSeconds: found.travelSeconds,
    unitSeconds: seconds / USUAL_COUNT,
  };
}
