import { healthShare, isFleeing, isSubdued, MELEE_YARDS } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { killMarkOf } from '../commands/standing-orders.ts';
import { abilitiesOf, isBoss, isInvulnerable } from './abilities.ts';
import { type Field, leastBy, msInFight, standsAfar, withGuid } from './field.ts';
import { isWithinBounds } from './ground.ts';
import { isNearlyDead } from './restraint.ts';

/** Those that a pull calls are a moment late in joining it. */
const JOINING_MS = 3000;

/** A foe of a lower class dies first, whatever has been begun. */
const Class = { outOfReach: 2000, ignored: 1000, afar: 300, boss: 200, unnamed: 100 };

export const isRunner = ({ client }: Field, foe: Unit): boolean => isFleeing(foe) && !isSubdued(client, foe);

export const isIgnored = ({ encounter }: Field, foe: Unit): boolean =>
  encounter?.ignore?.includes(foe.entry) ?? false;

function classOf(field: Field, foe: Unit): number {
  const { client, encounter, tanks } = field;
  const isOutOfReach = !foe.spline && !isWithinBounds(field, foe, MELEE_YARDS, tanks[0]);
  if (isOutOfReach || isInvulnerable(client, foe)) return Class.outOfReach;
  if (isIgnored(field, foe)) return Class.ignored;
  const named = encounter?.killOrder?.indexOf(foe.entry) ?? -1;
  if (named >= 0) return named;
  if (isNearlyDead(field, foe)) return Class.unnamed;
  return standsAfar(field, foe) ? Class.afar : isBoss(client, foe) ? Class.boss : Class.unnamed;
}

/** By class; then what is well begun, what the pull named first, those that heal, and the most hurt. */
export function firstToDie(field: Field, foes: readonly Unit[]): Unit | undefined {
  if (foes.length < 2) return foes[0];
  const planned = field.mind.memory.party?.plan?.pull?.foes ?? [];
  return leastBy(foes, (foe) => {
    const place = planned.indexOf(foe.guid);
    const order = place >= 0 ? place / planned.length : Number(!abilitiesOf(field.client, foe).heals);
    return classOf(field, foe) + 0.6 * healthShare(foe) + 0.2 * order;
  });
}

export const markedFoe = ({ mind, client, foes, isTeam }: Field): Unit | undefined =>
  isTeam ? withGuid(foes, client.view.marks[killMarkOf(mind)]) : undefined;

/** Whom the kill mark should be moved to, if it is on none of the foes, or on one that ought to wait. */
export function foeToMark(field: Field): Unit | undefined {
  const { mind, client, foes, open } = field;
  if (open.length === 0) return undefined;
  const marked = markedFoe(field);
  const bearer = client.view.units.get(client.view.marks[killMarkOf(mind)]);
  if (!marked && bearer?.health && msInFight(field, foes[0]) < JOINING_MS) return undefined;
  if (marked && open.length === 1 && open[0] === marked) return undefined;
  const first = firstToDie(field, open) as Unit;
  if (!marked || !open.includes(marked)) return first;
  if (first === marked) return undefined;
  return classOf(field, first) < classOf(field, marked) && !isRunner(field, marked) ? first : undefined;
}
