import type { Point } from '../atlas/space.ts';
import {
  Aura,
  appliesAura,
  Form,
  hasAttribute,
  needsTarget,
  type Spell,
  SpellAttribute,
} from '../atlas/spells.ts';
import { StandState } from '../protocol/constants/objects.ts';
import { TargetFlag } from '../protocol/constants/spells.ts';
import type { Guid } from '../protocol/guid.ts';
import type { SpellTargets } from '../protocol/messages/spells.ts';
import type { Client } from './client.ts';
import { note } from './handshake.ts';
import { usableSlots } from './inventory.ts';
import { CAST_GRACE_MS } from './observe/casts.ts';
import { dismount } from './riding.ts';
import { isInShape } from './spell-needs.ts';
import { deadZoneOf, mustUnshift, reachOf, starvesQueuedSwing } from './spellbook.ts';
import { aurasOf, formOf, isSeated, setStandState, standStateOf } from './units.ts';

// Each Action is one client packet, after whichever a player's client would have to send first.

/** The server starts the global cooldown when the cast reaches it, which is a little later. */
const COOLDOWN_MARGIN_MS = 100;
const SLOWEST_SWING_MS = 4000;
/** vMaNGOS reads casts more often than changes of posture, and would refuse one that overtook the standing up. */
const RISING_MS = 300;

export interface Cast {
  spell: number;
  target: Guid;
  /** The item whose spell it is. */
  item?: Guid;
  /** In place of `target`: the item or the game object that it works on, or the spot. */
  onItem?: Guid;
  onObject?: Guid;
  at?: Point;
}

function changeStandState(client: Client, state: number): void {
  if (standStateOf(client.view) === state) return;
  setStandState(client.view, state);
  client.send('CMSG_STANDSTATECHANGE', { state });
}

/**
 * Gets up, if it is seated.
 *
 * @example entry: ({ context }) => standUp(context.bot.client)
 */
export function standUp(client: Client): void {
  if (!isSeated(client.view)) return;
  changeStandState(client, StandState.stand);
  client.view.settledAtMs = client.nowMs + RISING_MS;
}

export function standStill(client: Client): void {
  dismount(client);
  client.mover.halt();
  standUp(client);
}

/**
 * Stops, dismounts and sits down.
 *
 * @example entry: ({ context }) => sit(context.bot.client)
 */
export function sit(client: Client): void {
  dismount(client);
  client.mover.halt();
  if (!client.mover.isSwimming && !client.mover.isAirborne) changeStandState(client, StandState.sit);
}

/**
 * Selects a unit. `Fact.target` then tells of each change in it.
 *
 * @example entry: ({ context }) => select(context.bot.client, context.target)
 */
export function select(client: Client, target: Guid): void {
  if (client.view.selection === target) return;
  client.view.selection = target;
  client.send('CMSG_SET_SELECTION', { target });
}

export function startSwinging(client: Client, target: Guid): void {
  dismount(client);
  standUp(client);
  client.view.swingingAt = target;
  client.view.swingAskedAtMs = client.nowMs;
  client.send('CMSG_ATTACKSWING', { target });
}

export function stopShooting(client: Client): void {
  if (client.view.shooting) client.send('CMSG_CANCEL_AUTO_REPEAT_SPELL', {});
  client.view.shooting = undefined;
}

/** Gives up the cast or the channel that is under way, and any shooting. */
export function cancelCast(client: Client): void {
  const { view, atlas } = client;
  stopShooting(client);
  if (!view.cast) return;
  const { spell: id } = view.cast;
  const spell = atlas.find('spells', id);
  const isChannel = spell && hasAttribute(spell, SpellAttribute.channelled);
  client.send(isChannel ? 'CMSG_CANCEL_CHANNELLING' : 'CMSG_CANCEL_CAST', { spell: id });
  view.cast = undefined;
  view.fruitlessCasts.delete(id);
}

/** Ends what is aimed at an enemy. The server ends the swings at a dead one, but lets a cast run on to fail. */
export function stopFighting(client: Client, enemy: Guid): void {
  const { view } = client;
  if (view.swingingAt === enemy && view.units.get(enemy)?.health) client.send('CMSG_ATTACKSTOP', {});
  if (view.cast?.target === enemy) cancelCast(client);
  stopShooting(client);
  cancelQueuedSwing(client);
  view.swingingAt = 0;
}

function cancelQueuedSwing(client: Client): void {
  const { view } = client;
  if (!view.queuedSwing) return;
  client.send('CMSG_CANCEL_CAST', { spell: view.queuedSwing.spell });
  view.fruitlessCasts.delete(view.queuedSwing.spell);
  view.queuedSwing = undefined;
}

/**
 * Takes a buff off the character.
 *
 * @example entry: ({ context }) => cancelAura(context.bot.client, STEALTH)
 */
export function cancelAura(client: Client, spell: number): void {
  client.send('CMSG_CANCEL_AURA', { spell });
}

function cancelAuras(client: Client, aura: number): void {
  for (const spell of aurasOf(client, client.view.self)) {
    if (appliesAura(spell, aura)) cancelAura(client, spell.id);
  }
}

/** A moonkin may do all that its druid can, but ride. */
export function leaveShapeToRide(client: Client): void {
  if (isInShape(client) || formOf(client.view) === Form.moonkin) cancelAuras(client, Aura.shapeshift);
}

/** The servers refuse most things to a character in a beast's form, and do not take it out of one. */
export function leaveShape(client: Client): void {
  if (isInShape(client)) cancelAuras(client, Aura.shapeshift);
}

function targetsOf({ view }: Client, spell: Spell | undefined, cast: Cast): SpellTargets {
  const { target, onItem, onObject, at } = cast;
  if (onObject) return { flags: TargetFlag.gameObject, gameObject: onObject };
  if (onItem) return { flags: TargetFlag.item, item: onItem };
  if (at) return { flags: TargetFlag.destination, destination: at };
  // CMaNGOS does not take the caster for the target of a heal that names none.
  const isNamed = target !== view.self.guid || spell?.effects.some(needsTarget);
  return isNamed ? { flags: TargetFlag.unit, unit: target } : { flags: TargetFlag.self };
}

function expectCast(
  client: Client,
  spell: Spell | undefined,
  { spell: id, target }: Cast,
  item: number,
): void {
  const { view, nowMs } = client;
  const cast = { spell: id, target, item, overdueAtMs: nowMs + CAST_GRACE_MS };
  if (spell && hasAttribute(spell, SpellAttribute.autoRepeat)) {
    const [leastYards, reachYards] = [deadZoneOf(spell), reachOf(client, spell)];
    view.shooting = { spell: id, target, leastYards, reachYards, firedAtMs: nowMs };
  } else if (spell && hasAttribute(spell, SpellAttribute.nextSwing)) {
    view.queuedSwing = { ...cast, overdueAtMs: cast.overdueAtMs + SLOWEST_SWING_MS };
  } else view.cast = cast;
  if (spell?.globalCooldownMs)
    view.globalCooldownEndsAtMs = nowMs + spell.globalCooldownMs + COOLDOWN_MARGIN_MS;
  view.settledAtMs = nowMs + COOLDOWN_MARGIN_MS;
  view.fruitlessCasts.set(id, { count: (view.fruitlessCasts.get(id)?.count ?? 0) + 1, lastAtMs: nowMs });
}

/**
 * Asks for a cast. The Task `cast` also waits until it may, and for the result.
 *
 * @example entry: ({ context: { bot, spell, target } }) => startCast(bot.client, { spell, target })
 */
export function startCast(client: Client, cast: Cast): void {
  const { view, atlas } = client;
  const spell = atlas.find('spells', cast.spell);
  const place =
    cast.item === undefined ? undefined : usableSlots(view).find(({ guid }) => guid === cast.item);
  const entry = place?.item?.entry ?? 0;
  const targets = targetsOf(client, spell, cast);
  if (spell && mustUnshift(client, spell, cast.item !== undefined)) cancelAuras(client, Aura.shapeshift);
  // A bow fires on between spells. A wand does not.
  if (view.shooting?.leastYards === 0) stopShooting(client);
  if (spell && starvesQueuedSwing(client, spell)) cancelQueuedSwing(client);
  expectCast(client, spell, cast, entry);
  if (cast.item === undefined) {
    standStill(client);
    client.send('CMSG_CAST_SPELL', { spell: cast.spell, targets });
    return;
  }
  // No standing up here: that would end a meal that this is to go with.
  dismount(client);
  client.mover.halt();
  const spellIndex = atlas.find('items', entry)?.use?.slot ?? 0;
  if (place) client.send('CMSG_USE_ITEM', { bag: place.bag, slot: place.slot, spellIndex, targets });
}

/** An instant spell, without stopping. */
export function castInStride(client: Client, spell: Spell, target: Guid): void {
  const cast = { spell: spell.id, target };
  expectCast(client, spell, cast, 0);
  client.send('CMSG_CAST_SPELL', { spell: spell.id, targets: targetsOf(client, spell, cast) });
}

export function openLoot(client: Client, guid: Guid): void {
  standStill(client);
  client.view.lootRefused = false;
  client.send('CMSG_LOOT', { guid });
}

export function takeLoot(client: Client, source: Guid, slots: number[]): void {
  const corpse = client.view.units.get(source);
  if (corpse) corpse.looted = true;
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

/** By the offer of another, or else by a soulstone or the like. */
export function riseOnTheSpot(client: Client): void {
  const { raisedBy } = client.view;
  client.view.raisedBy = 0;
  if (raisedBy) client.send('CMSG_RESURRECT_RESPONSE', { caster: raisedBy, accepted: true });
  else client.send('CMSG_SELF_RES', {});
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

/** Leaves by hanging up. The server logs the character out within a minute, and keeps it in its group. */
export function stepAway(client: Client): void {
  client.mover.halt();
  note(client, { loggedOut: true });
}

export function callOffLogout(client: Client): void {
  const { handshake } = client.state;
  if (handshake.logout === 'asked') client.send('CMSG_LOGOUT_CANCEL', {});
  handshake.logout = undefined;
}
