import { ProfessionSkill, skillToSkin } from '../../atlas/professions.ts';
import { distance, type Point, pathLength } from '../../atlas/space.ts';
import type { Spell } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { gameObjectsIn, isUsable } from '../../client/game-objects.ts';
import { hazardAt } from '../../client/hazards.ts';
import { freeSlots, hasTool } from '../../client/inventory.ts';
import { isLootable, isTappedByOther, unitsAround, yardsTo } from '../../client/units.ts';
import type { Unit, WorldObject } from '../../client/world-view.ts';
import { UnitFlag } from '../../protocol/constants/objects.ts';
import { wants } from '../commands/standing-orders.ts';
import { crosses, threatsInView } from '../danger.ts';
import { openingOf } from '../locks.ts';
import { avoid, isAvoided, type Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { needsRest } from '../recovery.ts';
import { isSpokenFor } from '../rivals.ts';
import { Belongings } from '../upkeep/belongings.ts';
import { thingsToSell } from '../upkeep/errands.ts';
import { skillIn } from '../upkeep/owner.ts';
import { bestOf } from '../upkeep/scores.ts';
import { practisedBy } from './calling.ts';
import { nodesOf } from './patches.ts';

// Nodes and skins that are there for the taking.

const ON_THE_WAY_YARDS = 45;
const LONGEST_WALK_YARDS = 80;
const SKINNING_YARDS = 35;
/** Room for a creature to wander nearer while the character is at work. */
const BERTH_YARDS = 4;
const OUT_OF_THE_WAY_MS = 120_000;
const CRAMPED_SLOTS = 1;
const LEAST_TO_SELL = 2;

/** Whether it should empty its bags before it takes anything more. With nothing to sell, the last slot is used. */
export function isCramped(mind: Mind): boolean {
  const free = freeSlots(mind.client);
  return (
    free === 0 || (free <= CRAMPED_SLOTS && thingsToSell(mind, new Belongings(mind)).length >= LEAST_TO_SELL)
  );
}

/** So that the operator hears of it once, and a trip to town is thought of at once. */
export function noteCramped({ memory: { upkeep }, client }: Mind): void {
  upkeep.isCramped = true;
  upkeep.reviewAtMs = Math.min(upkeep.reviewAtMs, client.nowMs);
}

/** It has turned something down for want of room, and still has none. */
function isStillCramped(mind: Mind): boolean {
  const { upkeep } = mind.memory;
  upkeep.isCramped &&= isCramped(mind);
  return upkeep.isCramped === true;
}

export const gathersNodes = (mind: Mind): boolean =>
  wants(mind, 'gather') && practisedBy(mind).some(({ nodes }) => nodes.length > 0);

/** The herbs and veins in view that the character could open, and that nobody else is after. Nearest first. */
export function openNodes(mind: Mind, yards: number): WorldObject[] {
  const { client } = mind;
  const { atlas, view } = client;
  const nodes = nodesOf(atlas);
  if (isStillCramped(mind)) return [];
  return gameObjectsIn(view, (object) => {
    const kind = nodes.get(object.entry)?.object;
    if (!kind || distance(view.self, object) > yards || isAvoided(mind, 'pick', object.guid)) return false;
    return isUsable(object) && openingOf(client, kind) !== undefined && !isSpokenFor(view, object);
  }).sort((a, b) => distance(view.self, a) - distance(view.self, b));
}

/** No creature would notice the character on its way there, or at work. */
function isQuiet(client: Client, spot: Point): boolean {
  const { view } = client;
  return (
    !hazardAt(view, spot, BERTH_YARDS) &&
    !threatsInView(client, distance(view.self, spot) + BERTH_YARDS).some((threat) =>
      crosses(view.self, spot, threat, threat.aggroYards + BERTH_YARDS),
    )
  );
}

/** A node that is a short, safe walk away. One that is near but hard to get to is not looked at again for a while. */
export function nodeOnTheWay(mind: Mind): Objective | undefined {
  const { client } = mind;
  const { view, navigation } = client;
  if (!gathersNodes(mind)) return undefined;
  const node = openNodes(mind, ON_THE_WAY_YARDS).find((each) => isQuiet(client, each));
  if (!node) return undefined;
  const { points } = navigation.findPath(view.map, view.self, node);
  if (
    pathLength(points) <= LONGEST_WALK_YARDS &&
    distance(points.at(-1) ?? view.self, node) < 2 * BERTH_YARDS
  )
    return { type: 'pick', subject: node.guid };
  avoid(mind, 'pick', node.guid, OUT_OF_THE_WAY_MS);
  return undefined;
}

function skinningSpellOf(mind: Mind): Spell | undefined {
  const { view } = mind.client;
  const skinning = practisedBy(mind).find(({ skill }) => skill === ProfessionSkill.skinning);
  const spell = skinning?.ranks.findLast((rank) => view.spells.has(rank.spell.id))?.spell;
  return spell?.tools?.some((tool) => !hasTool(view, tool)) ? undefined : spell;
}

/** The servers say that a corpse is empty, and CMaNGOS that it can be skinned, a moment after it was looted. */
export const isReadyToSkin = (unit: Unit): boolean =>
  (unit.flags & UnitFlag.skinnable) !== 0 && !isLootable(unit);

/** Another player's kill is left to that player. */
export function corpseToSkin(mind: Mind): Objective | undefined {
  const { client } = mind;
  const { atlas, view } = client;
  const spell = skinningSpellOf(mind);
  if (!spell || !wants(mind, 'gather') || isStillCramped(mind)) return undefined;
  const skill = skillIn(view, ProfessionSkill.skinning) ?? 0;
  const corpses = unitsAround(view, view.self, SKINNING_YARDS).filter(
    (unit) =>
      unit.health === 0 &&
      !unit.skinned &&
      (unit.looted
        ? atlas.find('creatures', unit.entry)?.skinningLoot
        : isReadyToSkin(unit) && !isTappedByOther(unit)) &&
      skillToSkin(unit.level) <= skill &&
      yardsTo(client, unit) < SKINNING_YARDS &&
      (yardsTo(client, unit) < 2 * BERTH_YARDS || (isQuiet(client, unit) && !isSpokenFor(view, unit))),
  );
  const corpse = bestOf(corpses, (unit) => -yardsTo(client, unit));
  return corpse && { type: 'skin', subject: corpse.guid, spell: spell.id };
}

/** A node that is worth stopping for in the middle of a long walk. */
export const diversion = (mind: Mind): Objective | undefined =>
  mind.client.mover.isCarried || mind.client.state.mover.aboard || needsRest(mind)
    ? undefined
    : nodeOnTheWay(mind);
