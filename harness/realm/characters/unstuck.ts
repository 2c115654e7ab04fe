import { stepFrom } from '../../../src/atlas/space.ts';
import type { Player } from '../entities/player.ts';
import { teleport } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import { cooldownsOf } from '../spells/cooldowns.ts';
import { goToGraveyard } from './death.ts';
import { storedItemsOf } from './inventory.ts';

/** The servers know these by id. */
export const STUCK_SPELL = 7355;
const HEARTHSTONE = { item: 6948, spell: 8690 };
const NUDGE_YARDS = 10;

/** Says whether it had a hearthstone that was ready. */
function useHearthstone(player: Player): boolean {
  const { atlas, nowMs } = player.world;
  const item = storedItemsOf(player).find(({ template }) => template.id === HEARTHSTONE.item);
  const spell = atlas.find('spells', HEARTHSTONE.spell);
  if (!item || !spell) return false;
  const cooldowns = cooldownsOf({ caster: player, spell, item });
  if (cooldowns.some(([key]) => nowMs < (player.readyAtMs?.get(key) ?? 0))) return false;
  player.readyAtMs ??= new Map();
  for (const [key, durationMs] of cooldowns) player.readyAtMs.set(key, nowMs + durationMs);
  teleport(player, player.home);
  return true;
}

/** What the Stuck spell does on CMaNGOS. vMaNGOS only puts a character back where it last stood on ground. */
function unstick(player: Player): void {
  if (player.isGhost) goToGraveyard(player);
  else if (!useHearthstone(player)) {
    const { map, facing, world } = player;
    const ahead = stepFrom(player, facing, NUDGE_YARDS);
    const z = world.physics.floorAt(map, { ...ahead, z: player.z + NUDGE_YARDS }) ?? player.z;
    teleport(player, { ...ahead, z, map, facing });
  }
}

export const unstuck: Rules = { events: { stuck: unstick } };
