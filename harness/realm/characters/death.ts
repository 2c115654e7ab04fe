import type { Graveyard, GraveyardLink } from '../../../src/atlas/content.ts';
import { distance, pointOf } from '../../../src/atlas/space.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { ObjectType, PlayerFlag, PowerType, StandState } from '../../../src/protocol/constants/objects.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { CORPSE_RECLAIM_RANGE_YARDS } from '../../../src/protocol/movement-constants.ts';
import { CorpseField, PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { Body } from '../entities/body.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import { boundInstance } from '../instances/binding.ts';
import { ghostEntranceOf, wayOutOf } from '../instances/entrances.ts';
import { teleport, updateOrders } from '../movement/orders.ts';
import type { Rules } from '../rules.ts';
import { conceal, lookAround, reveal } from '../sight/visibility.ts';
import { removeAuras } from '../spells/auras.ts';
import { bestow } from '../spells/effects.ts';
import { wearOut } from '../town/durability.ts';
import { isWithinReach } from './reach.ts';
import { restore } from './stats.ts';

/** The servers know these two by id. */
const GHOST_SPELL = 8326;
const SICKNESS_SPELL = 15007;
/** From this level the sickness lasts a minute a level, up to ten. */
const SICKNESS_LEVEL = 11;
const MAX_SICKNESS_MINUTES = 10;
const AUTO_RELEASE_MS = 360_000;
/** By how many earlier deaths are still remembered. Each is, for five minutes. */
const RECLAIM_DELAYS_MS = [30_000, 60_000, 120_000];
const DEATH_MEMORY_MS = 300_000;
const REVIVED_SHARE = 0.5;
const SPIRIT_HEALER_WEAR = 0.25;

const deathsRemembered = ({ deathsForgottenAtMs, world }: Player): number =>
  Math.max(0, Math.ceil((deathsForgottenAtMs - world.nowMs) / DEATH_MEMORY_MS));

/**
 * The nearest of those linked to the character's area, or else to its zone, its map, or anywhere on that map.
 * From a dungeon, it is the nearest to the way in, or with none linked on that map one on another.
 */
function nearestGraveyard(player: Player): Graveyard | undefined {
  const { world, map, instance } = player;
  const { atlas } = world;
  const from = (instance && (ghostEntranceOf(world, map) ?? wayOutOf(atlas, map))) ?? player;
  const area = atlas.areaAt(player) ?? (instance && atlas.table('areas').find((each) => each.map === map));
  const links = atlas.table('graveyardLinks');
  const open = links.filter(({ team }) => !team || team === player.team);
  const linkedTo = (from: GraveyardLink['from'], id?: number): GraveyardLink[] =>
    open.filter((link) => link.from === from && link.id === id);
  const graveyardsOf = (tier: GraveyardLink[]): Graveyard[] =>
    atlas
      .table('graveyards')
      .filter(({ id }) => links.length === 0 || tier.some(({ graveyard }) => graveyard === id));
  const onMap = (graveyards: Graveyard[]): Graveyard[] => graveyards.filter((each) => each.map === from.map);
  const tiers = [linkedTo('area', area?.id), linkedTo('area', area?.zone), linkedTo('map', map)].map(
    graveyardsOf,
  );
  const choices = [...tiers.map(onMap), ...(instance ? tiers : []), onMap(graveyardsOf(open))].find(
    (graveyards) => graveyards.length > 0,
  );
  return choices?.sort((a, b) => distance(a, from) - distance(b, from))[0];
}

function corpseOf(player: Player, at: Pose): Body {
  const corpse = new Body(player.world, makeGuid('corpse', player.world.nextId()), ObjectType.corpse);
  corpse.putAt(at);
  // After a restart its owner is elsewhere.
  corpse.instance = at.map === player.map ? player.instance : boundInstance(player, at.map);
  corpse.setGuid(CorpseField.owner, player.guid);
  corpse.set(CorpseField.displayId, player.get(UnitField.nativeDisplayId));
  for (const [index, value] of [at.facing, at.x, at.y, at.z].entries()) {
    corpse.setFloat(CorpseField.facing + index, value);
  }
  return corpse;
}

function sendReclaimDelay(player: Player): void {
  const delayMs = player.reclaimAtMs - player.world.nowMs;
  if (player.isGhost && delayMs > 0) player.send('SMSG_CORPSE_RECLAIM_DELAY', { delayMs });
}

export function goToGraveyard(player: Player): void {
  teleport(player, { ...(nearestGraveyard(player) ?? player.place), facing: player.facing });
}

export function becomeGhost(player: Player, corpseAt: Pose, reclaimInMs: number): void {
  player.setFlag(PlayerField.flags, PlayerFlag.ghost, true);
  player.health = 1;
  bestow(player, GHOST_SPELL);
  updateOrders(player);
  player.corpse = corpseOf(player, corpseAt);
  reveal(player.corpse);
  if (player.cell) reveal(player);
  player.reclaimAtMs = player.world.nowMs + reclaimInMs;
  sendReclaimDelay(player);
}

export function release(player: Player): void {
  if (player.alive || player.isGhost) return;
  player.releaseTimer?.cancel();
  player.record({ kind: 'released', place: player.place });
  becomeGhost(player, player, RECLAIM_DELAYS_MS[Math.max(0, deathsRemembered(player) - 1)]);
  goToGraveyard(player);
}

export function revive(player: Player): void {
  player.releaseTimer?.cancel();
  player.alive = true;
  player.resurrection = undefined;
  player.set(PlayerField.selfResurrectSpell, 0);
  player.setFlag(PlayerField.flags, PlayerFlag.ghost, false);
  removeAuras(player, ({ spell }) => spell.id === GHOST_SPELL);
  updateOrders(player);
  restore(player, REVIVED_SHARE);
  if (player.corpse) conceal(player.corpse);
  player.corpse = undefined;
  if (!player.cell) return;
  lookAround(player);
  reveal(player);
}

export const death: Rules = {
  requests: {
    CMSG_REPOP_REQUEST: release,
    MSG_CORPSE_QUERY(player) {
      const { corpse, world, map } = player;
      const shown = corpse && ((corpse.map !== map && ghostEntranceOf(world, corpse.map)) || corpse);
      player.send('MSG_CORPSE_QUERY', {
        found: corpse ? 1 : 0,
        corpse: corpse && shown && { map: shown.map, position: pointOf(shown), corpseMap: corpse.map },
      });
    },
    CMSG_RECLAIM_CORPSE(player) {
      const { corpse } = player;
      if (!corpse) return;
      if (player.world.nowMs < player.reclaimAtMs) player.violate('reclaimed_early');
      else if (!corpse.isWith(player) || distance(corpse, player) > CORPSE_RECLAIM_RANGE_YARDS) {
        player.violate('reclaimed_from_afar');
      } else {
        player.record({ kind: 'reclaimed', place: player.place });
        revive(player);
      }
    },
    CMSG_SPIRIT_HEALER_ACTIVATE(player, { guid }) {
      const healer = player.unitNamed(guid);
      if (!(healer instanceof Creature && healer.isSpiritHealer && isWithinReach(player, healer))) return;
      player.record({ kind: 'spiritHealer', place: player.place });
      revive(player);
      wearOut(player, SPIRIT_HEALER_WEAR, 'carried');
      const minutes = Math.min(MAX_SICKNESS_MINUTES, player.level - SICKNESS_LEVEL + 1);
      if (minutes > 0) bestow(player, SICKNESS_SPELL, minutes * 60_000);
    },
  },
  events: {
    arrived: sendReclaimDelay,
    loggingOut: release,
    died(player) {
      if (!(player instanceof Player)) return;
      const { clock } = player.world;
      player.deaths++;
      player.record({ kind: 'died', place: player.place });
      const remembered = Math.min(deathsRemembered(player) + 1, RECLAIM_DELAYS_MS.length);
      player.deathsForgottenAtMs = clock.nowMs + remembered * DEATH_MEMORY_MS;
      player.setPower(PowerType.rage, 0);
      player.setStandState(StandState.stand);
      updateOrders(player);
      player.releaseTimer = clock.after(AUTO_RELEASE_MS, () => release(player));
    },
  },
};
