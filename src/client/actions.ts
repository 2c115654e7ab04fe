import { hasAttribute, needsTarget, SpellAttribute } from '../atlas/spells.ts';
import { StandState } from '../protocol/constants/objects.ts';
import { TargetFlag } from '../protocol/constants/spells.ts';
import type { Guid } from '../protocol/guid.ts';
import type { Client } from './client.ts';
import { carriedSlots } from './inventory.ts';
import { CAST_GRACE_MS } from './observe/casts.ts';
import { setStandState, standStateOf } from './units.ts';

// Each Action is one client packet, after whichever a player's client would have to send first.

/** The server starts the global cooldown when the cast reaches it, which is a little later. */
const COOLDOWN_MARGIN_MS = 100;
const SLOWEST_SWING_MS = 4000;

export interface Cast {
  spell: number;
  target: Guid;
  /** The item whose spell it is. */
  item?: Guid;
}

function changeStandState(client: Client, state: number): void {
  if (standStateOf(client.view) === state) return;
  setStandState(client.view, state);
  client.send('CMSG_STANDSTATECHANGE', { state });
}

export function standUp(client: Client): void {
  if (standStateOf(client.view) !== StandState.dead) changeStandState(client, StandState.stand);
}

function standStill(client: Client): void {
  client.mover.halt();
  standUp(client);
}

export function sit(client: Client): void {
  client.mover.halt();
  if (!client.mover.isSwimming && !client.mover.isAirborne) changeStandState(client, StandState.sit);
}

export function select(client: Client, target: Guid): void {
  if (client.view.selection === target) return;
  client.view.selection = target;
  client.send('CMSG_SET_SELECTION', { target });
}

export function startSwinging(client: Client, target: Guid): void {
  standUp(client);
  client.view.swingingAt = target;
  client.view.swingAskedAtMs = client.nowMs;
  client.send('CMSG_ATTACKSWING', { target });
}

/** Ends the swings at an enemy that is still alive; the server ends those at a dead one. */
export function stopFighting(client: Client, enemy: Guid): void {
  const { view } = client;
  if (view.swingingAt === enemy && view.units.get(enemy)?.health) client.send('CMSG_ATTACKSTOP', {});
  view.swingingAt = 0;
  view.queuedSwing = undefined;
}

export function startCast(client: Client, { spell: id, target, item }: Cast): void {
  const { view, atlas, nowMs } = client;
  const spell = atlas.find('spells', id);
  // CMaNGOS does not take the caster for the target of a heal that names none.
  const isNamed = target !== view.self.guid || spell?.effects.some(needsTarget);
  const targets = isNamed ? { flags: TargetFlag.unit, unit: target } : { flags: TargetFlag.self };
  const cast = { spell: id, fromItem: item !== undefined, overdueAtMs: nowMs + CAST_GRACE_MS };
  if (spell && hasAttribute(spell, SpellAttribute.nextSwing)) {
    view.queuedSwing = { ...cast, overdueAtMs: cast.overdueAtMs + SLOWEST_SWING_MS };
  } else view.cast = cast;
  view.globalCooldownEndsAtMs = nowMs + (spell?.globalCooldownMs ?? 0) + COOLDOWN_MARGIN_MS;
  view.fruitlessCasts.set(id, { count: (view.fruitlessCasts.get(id)?.count ?? 0) + 1, lastAtMs: nowMs });
  if (item === undefined) {
    standStill(client);
    client.send('CMSG_CAST_SPELL', { spell: id, targets });
    return;
  }
  // No standing up here: that would end a meal that this is to go with.
  client.mover.halt();
  const place = carriedSlots(view).find(({ guid }) => guid === item);
  const spellIndex = atlas.find('items', place?.item?.entry ?? 0)?.use?.slot ?? 0;
  if (place) client.send('CMSG_USE_ITEM', { bag: place.bag, slot: place.slot, spellIndex, targets });
}

export function openLoot(client: Client, guid: Guid): void {
  standStill(client);
  client.view.lootRefused = false;
  client.send('CMSG_LOOT', { guid });
}

export function takeLoot(client: Client, slots: number[]): void {
  if (client.view.loot?.copper) client.send('CMSG_LOOT_MONEY', {});
  for (const slot of slots) client.send('CMSG_AUTOSTORE_LOOT_ITEM', { slot });
}

export function closeLoot(client: Client): void {
  const { view } = client;
  if (view.loot) client.send('CMSG_LOOT_RELEASE', { guid: view.loot.source });
  view.loot = undefined;
}

export function releaseSpirit(client: Client): void {
  client.send('CMSG_REPOP_REQUEST', {});
}

export function askForCorpse(client: Client): void {
  client.view.corpse = undefined;
  client.send('MSG_CORPSE_QUERY', {});
}

export function reclaimCorpse(client: Client): void {
  client.mover.halt();
  client.send('CMSG_RECLAIM_CORPSE', { guid: client.view.self.guid });
}

export function activateSpiritHealer(client: Client, guid: Guid): void {
  client.mover.halt();
  client.send('CMSG_SPIRIT_HEALER_ACTIVATE', { guid });
}

export function askToLogOut(client: Client): void {
  client.mover.halt();
  client.state.handshake.logout = 'asked';
  client.send('CMSG_LOGOUT_REQUEST', {});
}

export function callOffLogout(client: Client): void {
  const { handshake } = client.state;
  if (handshake.logout === 'asked') client.send('CMSG_LOGOUT_CANCEL', {});
  handshake.logout = undefined;
}
