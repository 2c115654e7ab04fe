import { ClassId } from '../../atlas/classes.ts';
import { distance } from '../../atlas/space.ts';
import { Aura, Form } from '../../atlas/spells.ts';
import { findConsumable } from '../../client/inventory.ts';
import { healthShare, isInCombat, lifeOf, manaShare } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Mind } from '../memory.ts';
import { type Briefing, type Role, roleOf, type Scene } from '../party/briefing.ts';
import { conjures } from '../party/provisions.ts';
import { type Companion, companionOf, companionsOf } from './companions.ts';
import { corpseToRaise, corpseToReach, manaToRaise, nextRaising } from './raising.ts';

export type Pool = 'health' | 'mana';

export interface Unready {
  name: string;
  why: 'dead' | Pool | 'buffs';
}

/** The share that is needed for one foe, more for each further one, and at most, which is what a boss needs. */
type Row = [first: number, further: number, most: number];

const NEEDED: Record<Pool, Record<Role, Row>> = {
  health: {
    tank: [0.65, 0.08, 0.9],
    healer: [0.55, 0.05, 0.85],
    melee: [0.5, 0.04, 0.85],
    ranged: [0.5, 0.04, 0.85],
  },
  mana: {
    tank: [0.4, 0.08, 0.85],
    healer: [0.5, 0.13, 0.92],
    melee: [0.2, 0.05, 0.7],
    ranged: [0.24, 0.07, 0.85],
  },
};
/** Where nobody has said what comes next. */
const USUAL_FOES = 3;
/** From the end of one buff's global cooldown to the start of the next. */
const BETWEEN_CASTS_MS = 500;
const LINGERING_YARDS = 12;
/** A bot drinks on while the next pack is being pulled. A human cannot be counted on to. */
const LEAST_FOR_A_HUMAN = 0.5;

function rowOf({ unit, role }: Companion, pool: Pool): Row {
  // A hunter's bow and pet need no mana.
  const isLight = role === 'pet' || (pool === 'mana' && unit.class === ClassId.hunter);
  return NEEDED[pool][isLight ? 'melee' : role];
}

/** The share of a pool with which a member begins the party's next fight. */
export function neededFor(briefing: Briefing | undefined, member: Companion, pool: Pool): number {
  const { unit, role, isBot } = member;
  if (pool === 'mana' && isBeast(unit)) return 0;
  const [first, further, most] = rowOf(member, pool);
  const next = briefing?.plan?.next;
  if (next?.isBoss) return most;
  const lately = role === 'healer' && pool === 'mana' ? (next?.mana ?? 0) : 0;
  const usual = first + further * ((next?.foes ?? USUAL_FOES) - 1);
  return Math.min(most, Math.max(lately, usual, isBot ? 0 : LEAST_FOR_A_HUMAN));
}

const isBeast = ({ form }: Unit): boolean =>
  form === Form.cat || form === Form.bear || form === Form.direBear;

export const hasUseFor = ({ client }: Mind, pool: Pool): boolean =>
  pool === 'health' || !isBeast(client.view.self);

/** Spirit alone would take longer to fill a damage dealer than its mana would shorten the fight. */
function goesWithout(mind: Mind): boolean {
  const role = roleOf(mind);
  return (
    role !== 'healer' &&
    role !== 'tank' &&
    !mind.memory.party?.plan?.next?.isBoss &&
    !conjures(mind, 'water') &&
    !findConsumable(mind.client, Aura.powerRegeneration)
  );
}

/** What the character rests for: the next fight, and any raising that it has to do first. */
export function wantedInParty(mind: Mind, pool: Pool): number {
  const { self } = mind.client.view;
  const needed = neededFor(mind.memory.party, companionOf(mind, self), pool);
  if (pool === 'health') return needed;
  const raising = corpseToRaise(mind) ? manaToRaise(mind) : 0;
  if (self.mana < raising) return Math.min(1, raising / self.maxMana);
  // With the mana for it, the raising comes before a drink, unless the corpse is out of reach.
  if (raising > 0 && (corpseToReach(mind) || nextRaising(mind))) return 0;
  return manaShare(self) < needed && goesWithout(mind) ? 0 : needed;
}

/** `own` is its mind, where that is known. */
function lackOf(briefing: Briefing | undefined, member: Companion, own?: Mind): Pool | undefined {
  if (manaShare(member.unit) < neededFor(briefing, member, 'mana') && !(own && goesWithout(own)))
    return 'mana';
  return healthShare(member.unit) < neededFor(briefing, member, 'health') ? 'health' : undefined;
}

/** Whether the party is likely to wait for somebody else in any case. */
export const isAnotherShort = (mind: Mind): boolean =>
  companionsOf(mind).some(
    (member) => member.unit !== mind.client.view.self && lackOf(mind.memory.party, member) !== undefined,
  );

/** Whether it may finish a meal that it no longer needs: nobody waits for it, and it is not being left behind. */
export function mayLinger(mind: Mind): boolean {
  const { client, memory } = mind;
  const { self, units } = client.view;
  if (corpseToReach(mind) || nextRaising(mind)) return false;
  const { plan, guide = 0 } = memory.party ?? {};
  if (plan && plan.step !== 'rest' && plan.step !== 'pull') return false;
  if (plan?.pull?.puller === self.guid) return false;
  if (plan)
    return distance(self, plan.camp) < LINGERING_YARDS && (plan.step === 'pull' || isAnotherShort(mind));
  const leader = units.get(guide);
  return leader === self ? isAnotherShort(mind) : !leader || distance(self, leader) < LINGERING_YARDS;
}

const isPreparing = ({ client: { view, nowMs } }: Mind): boolean =>
  view.self.maxMana > 0 &&
  !isInCombat(view.self) &&
  ((view.cast?.overdueAtMs ?? 0) > nowMs || nowMs < view.globalCooldownEndsAtMs + BETWEEN_CASTS_MS);

/** The members, humans included, that the next pull has to wait for. One that no bot can see is not judged. */
export function unreadyOf({ briefing, minds }: Scene): Unready[] {
  const unready: Unready[] = [];
  for (const { guid, name, role, isBot } of briefing.members) {
    const own = minds.find(({ client }) => client.view.self.guid === guid);
    const view = (own ?? minds.find(({ client }) => client.view.units.has(guid)))?.client.view;
    const unit = own ? view?.self : view?.units.get(guid);
    if (!view || !unit) continue;
    const life = own ? lifeOf(view) : view.group?.members.find((member) => member.guid === guid)?.life;
    const why =
      unit.health === 0 || life === 'ghost'
        ? 'dead'
        : (lackOf(briefing, { unit, role, isBot }, own) ?? (own && isPreparing(own) ? 'buffs' : undefined));
    if (why) unready.push({ name, why });
  }
  return unready;
}
