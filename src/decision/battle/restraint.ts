import type { Choice } from '../../../profiles/engine.ts';
import { distance } from '../../atlas/space.ts';
import { traitsOf } from '../../atlas/spell-traits.ts';
import { Aura, Effect, hasAttribute, type Spell, SpellAttribute } from '../../atlas/spells.ts';
import { OVERTAKE, threatOf } from '../../client/observe/threat.ts';
import {
  hasAura,
  healthShare,
  isFleeing,
  isSubdued,
  isWithinMelee,
  MELEE_YARDS,
  manaShare,
  yardsTo,
} from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { PowerType } from '../../protocol/constants/objects.ts';
import type { Guid } from '../../protocol/guid.ts';
import { holdMsOf, orderedTarget, wants } from '../commands/standing-orders.ts';
import { isHuman } from '../party/briefing.ts';
import { isBoss, isInvulnerable } from './abilities.ts';
import {
  type Field,
  hasHumanTank,
  holderOf,
  isOnMe,
  msAfter,
  msInFight,
  msOnVictim,
  standsAfar,
  steadyTanksOf,
  withGuid,
} from './field.ts';
import { threatOn, victimOf } from './foes.ts';
import { bystandersOf, isWithinBounds } from './ground.ts';
import { HUMAN_TANK_MS } from './human-tank.ts';

/** A foe with less is dead before it can do harm to whoever it turns on. */
const FINISHING_HEALTH = { boss: 0.05, other: 0.2 };
/** How long a tank is given to take a foe back, and to begin on one at all. */
const TAKING_BACK_MS = 6000;
const OPENING_MS = 10_000;
/** The same, for a foe that is after a healer. */
const RESCUE_MS = 2000;
const CROWD = { foes: 4, openingMs: 7000 };
/** A tank with less is better relieved of its foe. */
const DYING_TANK_HEALTH = 0.15;
/** Whatever waits this long between uses is what `boost` means. */
const BOOST_COOLDOWN_MS = 120_000;
/** What a blow in melee is worth beside a spell. */
const MELEE_SHARE = 0.7;
/** What gear, talents and the odd critical hit make of a spell's own figure. */
const DAMAGE_BONUS = 1.3;
const CONSERVED_MANA = 0.5;
/** How far a totem shoots, with room for its quarry to stroll nearer. */
const TOTEM_YARDS = 25;
/** A pet is not sent further than this for a foe that nobody holds. */
const PET_YARDS = 25;
const SPLASH_MARGIN_YARDS = 2;

/** About what one spell of a damage dealer's is worth at a level. */
export const usualHitAt = (level: number): number => 2.5 * level + (level * level) / 20;

export const isNearlyDead = ({ client }: Field, foe: Unit): boolean =>
  healthShare(foe) <= FINISHING_HEALTH[isBoss(client, foe) ? 'boss' : 'other'];

const mindsThreat = ({ mind, role, tanks, isTeam }: Field): boolean =>
  isTeam && role !== 'tank' && tanks.length > 0 && wants(mind, 'threat');

/** Whether a foe that no tank holds has been left to a human for long enough. */
function isLeftLoose(field: Field, foe: Unit): boolean {
  const { client, tanks, healers, role } = field;
  if (role === 'healer' || !hasHumanTank(field)) return false;
  if (withGuid(healers, victimOf(client, foe))) return true;
  const isBegun = tanks.some(
    ({ guid }) => threatOn(client, foe.guid, guid) > usualHitAt(client.view.self.level),
  );
  return isBegun
    ? msOnVictim(field, foe) > HUMAN_TANK_MS.takingBack
    : msInFight(field, foe) > HUMAN_TANK_MS.opening;
}

/** However little threat a human tank makes, it is given no longer than its opening between two of the character's spells. */
const hasHeldLongEnough = (field: Field, foe: Unit): boolean =>
  field.role !== 'healer' &&
  Math.min(msAfter(field, foe), field.client.nowMs - field.client.view.globalCooldownEndsAtMs) >
    HUMAN_TANK_MS.opening;

/** Whether a member or a pet could strike a foe once more, and leave it with its tank. */
function hasHeadroom(field: Field, foe: Unit, striker: Guid, isInMelee: boolean, coming = 0): boolean {
  const { client, open, healers, role } = field;
  if (isNearlyDead(field, foe) || isFleeing(foe) || foe.entry === 0) return true;
  // No tank can build a lead on so many, and the way out is to have fewer.
  const isSwamped = open.length >= CROWD.foes && msInFight(field, open[0]) > CROWD.openingMs;
  if (isSwamped && role !== 'healer' && foe.guid === field.aim.enemy) return true;
  const tank = holderOf(field, foe);
  if (!tank)
    return (
      isLeftLoose(field, foe) ||
      msOnVictim(field, foe) >
        (withGuid(healers, victimOf(client, foe)) && role !== 'healer' ? RESCUE_MS : TAKING_BACK_MS)
    );
  const held = threatOn(client, foe.guid, tank.guid);
  const hit = usualHitAt(client.view.self.level) * (isInMelee ? MELEE_SHARE : 1);
  const own = threatOn(client, foe.guid, striker);
  const isHumans = isHuman(field.mind, tank.guid);
  const isIdle = held < 2 * hit && msInFight(field, foe) > (isHumans ? HUMAN_TANK_MS.opening : OPENING_MS);
  return (
    isIdle ||
    (isHumans && hasHeldLongEnough(field, foe)) ||
    healthShare(tank) < DYING_TANK_HEALTH ||
    own + Math.max(hit, coming) <= held * OVERTAKE[isInMelee ? 'inMelee' : 'atRange']
  );
}

/** A controlled foe is for a tank to wake, though a human is not waited for long. */
function isForTankToWake(field: Field, foe: Unit): boolean {
  const [tank] = steadyTanksOf(field);
  if (!tank || !field.isTeam || field.role === 'tank') return false;
  return !isHuman(field.mind, tank.guid) || msAfter(field, foe) < HUMAN_TANK_MS.waking;
}

/** Whether the character, or its pet, may attack a foe now. */
export function mayStrike(field: Field, foe: Unit, pet?: Unit): boolean {
  const { mind, client, role, encounter } = field;
  const isOrdered = orderedTarget(mind) === foe;
  if (!isOrdered && !field.open.includes(foe)) return false;
  if (role === 'tank' && !pet) return true;
  if (isInvulnerable(client, foe) || encounter?.holdDamage?.some((aura) => hasAura(client, foe, aura)))
    return false;
  if (isOrdered && (!holderOf(field, foe) || isSubdued(client, foe))) return true;
  if (!isOrdered && msInFight(field, field.foes[0] ?? foe) < (holdMsOf(mind) ?? 0)) return false;
  if (isSubdued(client, foe) && isForTankToWake(field, foe)) return false;
  if (!mindsThreat(field)) return true;
  return hasHeadroom(field, foe, (pet ?? client.view.self).guid, !!pet || isWithinMelee(client, foe));
}

/** A pet is sent only by a way that rouses nobody. Once on a foe it is left there, whatever its threat. */
export function mayPetStrike(field: Field, foe: Unit, pet: Unit): boolean {
  const { mind, client, open, encounter } = field;
  const isOnIt = client.view.petBar?.sentAt === foe.guid && open.includes(foe) && !encounter?.holdDamage;
  if (!isOnIt && !mayStrike(field, foe, pet)) return false;
  if (!field.isTeam || foe === orderedTarget(mind)) return true;
  const isNear = !standsAfar(field, foe) && (!!holderOf(field, foe) || yardsTo(client, foe) < PET_YARDS);
  return isNear && isWithinBounds(field, foe, MELEE_YARDS, pet);
}

/** The foe that the character would do well to be forgotten by: one that it has drawn, or is about to. */
export function foeToShake(field: Field, enemy: Unit | undefined): Unit | undefined {
  if (!mindsThreat(field)) return undefined;
  const { client, open } = field;
  const { self } = client.view;
  const drawn = open.find(
    (foe) => isOnMe(field, foe) && !isNearlyDead(field, foe) && threatOn(client, foe.guid, self.guid) > 0,
  );
  const isPressing =
    enemy &&
    threatOn(client, enemy.guid, self.guid) > 2 * usualHitAt(self.level) &&
    !hasHeadroom(field, enemy, self.guid, isWithinMelee(client, enemy));
  return drawn ?? (isPressing ? enemy : undefined);
}

const isNearBystander = (field: Field, yards: number): boolean =>
  bystandersOf(field).some((threat) => distance(threat, field.client.view.self) < yards);

/** What saves a character that is alone, and would scatter a party's fight or shed a tank's foes. */
function endangers(field: Field, { effects }: Spell): boolean {
  const { role, foes, open, allies } = field;
  return effects.some(({ kind, aura }) => {
    if (kind === Effect.charge || kind === Effect.leap) return field.camp !== undefined;
    if (kind === Effect.fireTotem) return open.length < foes.length || isNearBystander(field, TOTEM_YARDS);
    const sheds = kind === Effect.sanctuary || aura === Aura.feignDeath || aura === Aura.schoolImmunity;
    return sheds && role === 'tank' && allies.length > 1;
  });
}

function splashesBadly(field: Field, spell: Spell, enemy: Unit): boolean {
  const { mind, client, foes, open } = field;
  const { aim, splashYards, onlyWeakens } = traitsOf(spell);
  if (splashYards === 0 || (onlyWeakens && field.role === 'tank')) return false;
  const centre = aim === 'around' ? client.view.self : enemy;
  // A chain jumps on from each that it strikes.
  const jumps = Math.max(1, ...spell.effects.map(({ chainTargets = 0 }) => chainTargets - 1));
  const yards = splashYards * Math.min(jumps, foes.length - 1) + SPLASH_MARGIN_YARDS;
  const struck = foes.filter((foe) => distance(foe, centre) <= yards);
  if (struck.length > 1 && !wants(mind, 'aoe')) return true;
  return struck.some((foe) => foe !== enemy && (!open.includes(foe) || !mayStrike(field, foe)));
}

/** A heavy spell needs more room than the usual hit that `mayStrike` allows for. */
function wouldOvertake(field: Field, spell: Spell, enemy: Unit): boolean {
  const { client } = field;
  const { self } = client.view;
  const damage = spell.effects.find(({ kind }) => kind === Effect.schoolDamage)?.points[1];
  if (!damage || !mindsThreat(field) || !holderOf(field, enemy)) return false;
  const coming = threatOf(client, self, damage * DAMAGE_BONUS + (spell.threat ?? 0), spell);
  return !hasHeadroom(field, enemy, self.guid, isWithinMelee(client, enemy), coming);
}

/** Whether a line of the profile, which was written for a character alone, will do in this party's fight. */
export function isFitting(field: Field, enemy: Unit, choice: Choice): boolean {
  const { mind, client, role } = field;
  const { self } = client.view;
  const spell = client.atlas.find('spells', choice.spell);
  if (!spell || choice.by || choice.item) return true;
  if (hasAttribute(spell, SpellAttribute.outdoorsOnly) && client.atlas.find('instances', client.view.map))
    return false;
  if (endangers(field, spell) || splashesBadly(field, spell, enemy)) return false;
  if (choice.line?.startsWith('defence') || role === 'tank') return true;
  if (wouldOvertake(field, spell, enemy)) return false;
  if (Math.max(spell.cooldownMs, spell.categoryCooldownMs) >= BOOST_COOLDOWN_MS && !wants(mind, 'boost'))
    return false;
  const spendsMana = spell.powerType === PowerType.mana && spell.cost + spell.costPercent > 0;
  return !spendsMana || !wants(mind, 'conserve mana') || manaShare(self) > CONSERVED_MANA;
}
