import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import { hasAttribute, SpellAttribute } from '../../atlas/spells.ts';
import { CAST_GRACE_MS } from '../../client/observe/casts.ts';
import { canShoot } from '../../client/spell-needs.ts';
import { priceOf } from '../../client/spellbook.ts';
import { manaShare } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { castOf, foesOf } from '../battle/foes.ts';
import { wants } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { roleOf } from '../party/briefing.ts';
import { chooseBoon } from './boons.ts';
import { companionsOf, isInSight, situationFor } from './companions.ts';
import { chooseControl, isHeld, isSpared } from './control.ts';
import { chooseDispel } from './dispels.ts';
import { type Forecast, healthIn, roomIn } from './forecast.ts';
import { chooseInterrupt, starvesInterrupt } from './interrupts.ts';
import { chooseRebirth } from './raising.ts';
import { remedyOf } from './remedies.ts';
import { canHeal, chooseHeal, type Triage, triage } from './triage.ts';

export { isSpared };

/** A healer attacks only while nobody is expected to be below this share of health, so long from now. */
const CALM = { share: 0.62, ms: 4500 };
const MANA_TO_SPARE = 0.88;
/** Well inside a heal's reach, and inside a dispel's. */
const TENDING_YARDS = 28;
/** A heal of which less would be used is given up. */
const LEAST_USED = 0.35;
/** Two clients see the same pair of casts end up to this far apart. */
const TOGETHER_MS = 200;
/** A cast that is this near its end is finished whatever else comes up. */
const NEARLY_CAST_MS = 700;

const isHealer = (mind: Mind): boolean => roleOf(mind) === 'healer' && canHeal(mind);

/** The foe that a line's `target` means: its own, or any. */
const enemyAmong = (mind: Mind, foes: Unit[]): Unit | undefined =>
  foes.find((foe) => foe.guid === mind.client.view.selection && !isSpared(mind, foe)) ??
  foes.find((foe) => !isSpared(mind, foe));

/** What it does for itself and its pet. Without this a healer that is never idle would never reach its potions. */
function chooseSelfCare(mind: Mind, enemy: Unit | undefined): Choice | undefined {
  if (canHeal(mind) && !isHealer(mind)) return undefined;
  return choose(
    mind.profile,
    [isHealer(mind) ? 'defence' : 'heals'],
    situationFor(mind, undefined, enemy),
    ({ target }) => isInSight(mind.client, target),
  );
}

/** What comes before an attack in a party's fight. Its target is in reach and in sight. */
export function chooseSupport(mind: Mind): Choice | undefined {
  const foes = foesOf(mind.client);
  const enemy = enemyAmong(mind, foes);
  const needs = triage(mind, foes);
  const heal = (): Choice | undefined => chooseHeal(mind, needs, enemy);
  const isAnyInDanger = needs.cases.some(({ isInDanger }) => isInDanger);
  const mayTend = roleOf(mind) !== 'tank';
  return (
    chooseSelfCare(mind, enemy) ??
    (isAnyInDanger ? heal() : undefined) ??
    chooseInterrupt(mind, foes) ??
    chooseControl(mind, foes) ??
    (mayTend ? chooseRebirth(mind, foes) : undefined) ??
    (isAnyInDanger ? undefined : heal()) ??
    (mayTend ? chooseDispel(mind) : undefined) ??
    (enemy && chooseBoon(mind, 'partyAid', enemy))
  );
}

const hasManaToSpare = (mind: Mind): boolean =>
  manaShare(mind.client.view.self) > MANA_TO_SPARE && !wants(mind, 'conserve mana');

/** A healer attacks only with time to spare, since even a wand holds up the next heal; and with mana or a wand. */
export function mayAttack(mind: Mind): boolean {
  const { client, profile } = mind;
  if (!isHealer(mind)) return true;
  const { all, cases } = triage(mind, foesOf(client));
  // With nobody else to do it, a foe must be fought.
  if (all.every(({ role }) => role === 'healer')) return true;
  const isCalm = (patient: Forecast): boolean => healthIn(patient, CALM.ms) > CALM.share * patient.maxHealth;
  if (cases.length > 0 || !all.every((patient) => patient.role !== 'tank' || isCalm(patient))) return false;
  return (
    hasManaToSpare(mind) ||
    (canShoot(client) &&
      knownSpells(profile, 'rotation', client).some((spell) =>
        hasAttribute(spell, SpellAttribute.autoRepeat),
      ))
  );
}

/** A healer spends only mana that it has to spare, and nobody what an interrupt is about to need. */
export function mayAttackWith(mind: Mind, choice: Choice): boolean {
  const spell = mind.client.atlas.find('spells', choice.spell);
  if (spell && starvesInterrupt(mind, spell)) return false;
  if (!spell || !isHealer(mind) || priceOf(mind.client, spell) === 0 || hasManaToSpare(mind)) return true;
  return companionsOf(mind).every(({ role }) => role === 'healer');
}

/** Whom a healer is to stay in sight of: the most pressing case, or else the tank. */
export function keepsNear(mind: Mind): { unit: Unit; yards: number } | undefined {
  if (!isHealer(mind)) return undefined;
  const { self } = mind.client.view;
  const { all, cases } = triage(mind, foesOf(mind.client));
  const wards = mind.memory.party?.duties?.wards;
  const tanks = all.filter(({ role }) => role === 'tank');
  const charge =
    cases.find(({ patient }) => patient.role !== 'pet' && patient.unit !== self)?.patient ??
    tanks.find(({ unit }) => wards?.some(({ by, member }) => by === self.guid && member === unit.guid)) ??
    tanks[0];
  return charge && { unit: charge.unit, yards: TENDING_YARDS };
}

function isHealWasted(mind: Mind, needs: Triage, target: Guid, points: number, leftMs: number): boolean {
  const { client } = mind;
  const patient = needs.all.find(({ unit }) => unit.guid === target);
  if (!patient) return client.view.units.get(target)?.health === 0;
  // Of two heals that end together, that of the lower guid is kept.
  const health = healthIn(patient, leftMs, ({ inMs, caster }) =>
    Math.abs(inMs - leftMs) <= TOGETHER_MS ? caster < client.view.self.guid : inMs < leftMs,
  );
  if (patient.maxHealth - health < LEAST_USED * points && health > CALM.share * patient.maxHealth)
    return true;
  const [first] = needs.cases;
  return (
    leftMs > 2 * NEARLY_CAST_MS &&
    !!first?.isInDanger &&
    first.patient !== patient &&
    roomIn(patient, leftMs) < patient.maxHealth / 2 &&
    chooseHeal(mind, needs)?.target === first.patient.unit.guid
  );
}

/** Whether to give up the cast that is under way: it would do nothing, or holds up what cannot wait. */
export function isCastWasted(mind: Mind): boolean {
  const { client } = mind;
  const { cast, self, units } = client.view;
  const spell = cast && client.atlas.find('spells', cast.spell);
  if (!cast || !spell) return false;
  const leftMs = cast.overdueAtMs - CAST_GRACE_MS - client.nowMs;
  if (leftMs <= TOGETHER_MS) return false;
  const foes = foesOf(client);
  const { atOnce, partyYards } = remedyOf(spell, self.level);
  if (atOnce > 0)
    return partyYards === 0 && isHealWasted(mind, triage(mind, foes), cast.target, atOnce, leftMs);
  const target = units.get(cast.target);
  if (!target || !foes.includes(target)) return false;
  const isControl = mind.memory.party?.duties?.controls.some(
    (duty) => duty.by === self.guid && duty.spell === spell.firstRank,
  );
  if (isControl) return isHeld(client, target);
  if (isSpared(mind, target)) return true;
  const interrupt = chooseInterrupt(mind, foes);
  const caster = interrupt && units.get(interrupt.target);
  if (caster && (castOf(client, caster)?.endsAtMs ?? 0) < client.nowMs + leftMs + NEARLY_CAST_MS) return true;
  return leftMs > NEARLY_CAST_MS && !!chooseHeal(mind, triage(mind, foes));
}
