import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import { healthShare, isStunned, manaShare } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { wants } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { roleOf } from '../party/briefing.ts';
import { companionsOf, isInSight, situationFor } from './companions.ts';
import { type Forecast, forecastsOf, healthIn, roomIn } from './forecast.ts';
import { pickHeal } from './pick-heal.ts';

/** About as long as a large heal takes to land. */
const LOOK_AHEAD_MS = 3000;
/** The share of its health below which each is healed. The rest is cheaper eaten back after the fight. */
const HEALED_BELOW = { tank: 0.62, healer: 0.6, melee: 0.52, ranged: 0.52, pet: 0.4 };
/** Whose life comes first among those that are equally hurt. */
const PRECEDENCE = { tank: 0.15, healer: 0.15, melee: 0, ranged: 0, pet: -1 };
const IN_DANGER_BELOW = 0.25;
/** One that would die within two large heals' time is healed fast, whatever that costs. */
const PRESSED_MS = 6500;
const LOW_MANA = 0.3;
const DRY = 0.1;
/** A pet is healed only out of plenty. */
const MANA_FOR_PETS = 0.6;
/** How much further each of these lets health fall. */
const LATER = { thrifty: 0.1, anothersWard: 0.2, standingIn: 0.15 };

/** One who wants healing from the character. */
export interface Case {
  patient: Forecast;
  isInDanger: boolean;
}

export interface Triage {
  all: Forecast[];
  /** The most pressing first. */
  cases: Case[];
}

const NOBODY: Triage = { all: [], cases: [] };

export const canHeal = ({ profile, client }: Mind): boolean =>
  knownSpells(profile, 'partyHeals', client).length > 0;

const shareAhead = (patient: Forecast): number => healthIn(patient, LOOK_AHEAD_MS) / patient.maxHealth;

/** `undefined` while the character is to heal only those in danger. */
function delayFor(mind: Mind, patient: Forecast, all: Forecast[]): number | undefined {
  const { self } = mind.client.view;
  const thrift = manaShare(self) < LOW_MANA || wants(mind, 'conserve mana') ? LATER.thrifty : 0;
  if (roleOf(mind) === 'healer') {
    const ward = mind.memory.party?.duties?.wards?.find(({ member }) => member === patient.unit.guid);
    return thrift + (ward && ward.by !== self.guid ? LATER.anothersWard : 0);
  }
  const isTended = all.some(
    ({ role, unit }) => role === 'healer' && manaShare(unit) > DRY && !isStunned(unit),
  );
  return isTended ? undefined : thrift + LATER.standingIn;
}

/** A healer heals by need. Another who can helps when no healer is able to, or one is in danger in spite of it. */
export function triage(mind: Mind, foes: Unit[]): Triage {
  const role = roleOf(mind);
  if (role === 'tank' || !canHeal(mind)) return NOBODY;
  if (role !== 'healer' && companionsOf(mind).every(({ unit }) => healthShare(unit) > HEALED_BELOW.tank))
    return NOBODY;
  const all = forecastsOf(mind, foes);
  const cases: Case[] = [];
  for (const patient of all) {
    const isPet = patient.role === 'pet';
    if (isPet && (role !== 'healer' || manaShare(mind.client.view.self) < MANA_FOR_PETS)) continue;
    const isInDanger = !isPet && shareAhead(patient) < IN_DANGER_BELOW;
    const delay = delayFor(mind, patient, all);
    const share = 1 - roomIn(patient, LOOK_AHEAD_MS) / patient.maxHealth;
    if (isInDanger || (delay !== undefined && share < HEALED_BELOW[patient.role] - delay))
      cases.push({ patient, isInDanger });
  }
  const rankOf = ({ patient }: Case): number => shareAhead(patient) - PRECEDENCE[patient.role];
  return { all, cases: cases.sort((a, b) => rankOf(a) - rankOf(b)) };
}

/** For the most pressing case that it can do something about from where it stands. */
export function chooseHeal(mind: Mind, { all, cases }: Triage, enemy?: Unit): Choice | undefined {
  for (const { patient, isInDanger } of cases) {
    if (!isInSight(mind.client, patient.unit.guid)) continue;
    const choice =
      (isInDanger && choose(mind.profile, ['rescues'], situationFor(mind, patient, enemy))) ||
      pickHeal(mind, patient, all, isInDanger || healthIn(patient, PRESSED_MS) <= 0 ? 'time' : 'mana');
    if (choice) return choice;
  }
  return undefined;
}
