import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import { isElite } from '../../../profiles/vocabulary.ts';
import { hasAttribute, SpellAttribute } from '../../atlas/spells.ts';
import { canShoot } from '../../client/spell-needs.ts';
import { priceOf } from '../../client/spellbook.ts';
import { manaShare } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { foesOf } from '../battle/foes.ts';
import { wants } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { roleOf } from '../party/briefing.ts';
import { chooseBoon } from './boons.ts';
import { companionsOf, isInSight, situationFor } from './companions.ts';
import { chooseControl, isSpared } from './control.ts';
import { chooseDispel } from './dispels.ts';
import { type Forecast, healthIn } from './forecast.ts';
import { chooseInterrupt, starvesInterrupt } from './interrupts.ts';
import { chooseRebirth } from './raising.ts';
import { canHeal, chooseHeal, triage } from './triage.ts';

export { isCastWasted } from './wasted-casts.ts';
export { isSpared };

/** A healer attacks only while nobody is expected to be below this share of health, so long from now. */
const CALM = { share: 0.62, ms: 4500 };
const MANA_TO_SPARE = 0.88;
/** Well inside a heal's reach, and inside a dispel's. */
const TENDING_YARDS = 28;

const isHealer = (mind: Mind): boolean => roleOf(mind) === 'healer' && canHeal(mind);

/** The foe that a line's `target` means: its own, or any. */
const enemyAmong = (mind: Mind, foes: Unit[]): Unit | undefined =>
  foes.find((foe) => foe.guid === mind.client.view.selection && !isSpared(mind, foe)) ??
  foes.find((foe) => !isSpared(mind, foe));

/** What it does for itself and its pet. Without this a healer that is never idle would never reach its potions. */
function chooseSelfCare(mind: Mind, enemy: Unit | undefined): Choice | undefined {
  const heals = canHeal(mind);
  if (heals && roleOf(mind) !== 'healer') return undefined;
  return choose(
    mind.profile,
    [heals ? 'defence' : 'heals'],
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

/** A boss, or two elites, may take all that it has. */
function hasManaToSpare(mind: Mind): boolean {
  const { client } = mind;
  if (manaShare(client.view.self) <= MANA_TO_SPARE || wants(mind, 'conserve mana')) return false;
  const elites = foesOf(client).filter((foe) => isElite(client, foe));
  const bosses = client.atlas.find('instances', client.view.map)?.bosses;
  return elites.length < 2 && !elites.some(({ entry }) => bosses?.includes(entry));
}

/** With nobody else to do it, a healer has to fight. */
const fightsAlone = (mind: Mind): boolean => companionsOf(mind).every(({ role }) => role === 'healer');

/** A healer attacks only with time to spare, since even a wand holds up the next heal; and with mana or a wand. */
export function mayAttack(mind: Mind): boolean {
  const { client, profile } = mind;
  if (!isHealer(mind) || fightsAlone(mind)) return true;
  const hasWand = (): boolean =>
    knownSpells(profile, 'rotation', client).some((spell) =>
      hasAttribute(spell, SpellAttribute.autoRepeat),
    ) && canShoot(client);
  if (!hasManaToSpare(mind) && !hasWand()) return false;
  const { all, cases } = triage(mind, foesOf(client));
  const isCalm = (patient: Forecast): boolean => healthIn(patient, CALM.ms) > CALM.share * patient.maxHealth;
  return cases.length === 0 && all.every((patient) => patient.role !== 'tank' || isCalm(patient));
}

/** A healer spends only mana that it has to spare, and nobody what an interrupt is about to need. */
export function mayAttackWith(mind: Mind, choice: Choice): boolean {
  const spell = mind.client.atlas.find('spells', choice.spell);
  if (spell && starvesInterrupt(mind, spell)) return false;
  if (!spell || !isHealer(mind) || priceOf(mind.client, spell) === 0 || hasManaToSpare(mind)) return true;
  return fightsAlone(mind);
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
