import { ProfessionSkill } from '../../../src/atlas/professions.ts';
import { GameObjectField } from '../../../src/protocol/update-fields.ts';
import { chance } from '../../../src/runtime/random.ts';
import { skillOf } from '../combat/skills.ts';
import type { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import { lootFor } from '../loot/loot.ts';
import { closeLoot, lootersOf, openLoot } from '../loot/looting.ts';
import { useUp } from './placing.ts';

/** Among the `data` of a chest. */
const ChestData = { restockSeconds: 2, isConsumed: 3, leastOpenings: 4, mostOpenings: 5 };
/** One that was left with something in it. */
const LEFT_OPEN_MS = 300_000;
/** What the servers take a vein to need if it has no lock. */
const USUAL_SKILL = 175;

/** A vein gives its least number of times for sure, and then ever less likely up to its most. */
function hasMore(player: Player, { template, timesEmptied, world }: GameObject): boolean {
  const { [ChestData.leastOpenings]: least = 0, [ChestData.mostOpenings]: most = 0 } = template.data;
  if (least === 0 || most <= least || timesEmptied >= most) return false;
  if (timesEmptied < least) return true;
  const [way] = world.atlas.find('locks', template.lock ?? 0)?.ways ?? [];
  const needed = way && 'skill' in way ? way.skill : USUAL_SKILL;
  const bonus = skillOf(player, ProfessionSkill.mining) / (needed + 25) / 100;
  return chance(world.random, 0.8 ** ((4 * timesEmptied) / most) + bonus);
}

/** It vanishes, or is full again once it has restocked. */
export function exhaust(chest: GameObject): void {
  const { data } = chest.template;
  for (const looter of lootersOf(chest)) closeLoot(looter);
  chest.loot = undefined;
  chest.timesEmptied = 0;
  if (data[ChestData.isConsumed] || chest.owner) {
    useUp(chest);
    return;
  }
  const restockMs = 1000 * (data[ChestData.restockSeconds] ?? 0);
  chest.readyAtMs = chest.world.nowMs + restockMs;
  chest.touch(GameObjectField.dynamicFlags);
  chest.after(restockMs, () => chest.touch(GameObjectField.dynamicFlags));
}

function shut(player: Player, chest: GameObject, isEmptied: boolean): void {
  if (!isEmptied) {
    chest.after(LEFT_OPEN_MS, () => exhaust(chest));
    return;
  }
  chest.timer?.cancel();
  chest.loot = undefined;
  chest.timesEmptied++;
  if (!hasMore(player, chest)) exhaust(chest);
}

export function openChest(player: Player, chest: GameObject): void {
  const { atlas, nowMs } = player.world;
  const { loot: table = 0, copper } = chest.template;
  if (chest.readyAtMs > nowMs) {
    openLoot(player, { source: chest, loot: { copper: 0, stacks: [] }, type: 'pickpocketing' });
    return;
  }
  chest.loot ??= lootFor(player, atlas.find('gameObjectLoot', table), copper);
  const closed = (isEmptied: boolean): void => shut(player, chest, isEmptied);
  openLoot(player, { source: chest, loot: chest.loot, type: 'pickpocketing', closed });
}
