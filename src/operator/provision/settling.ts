import type { Teleport } from '../../atlas/content.ts';
import { distance } from '../../atlas/space.ts';
import { startsAt } from '../../atlas/starts.ts';
import { classOf } from '../../client/units.ts';
import { countersNear, Service } from '../../decision/upkeep/directory.ts';
import { AT_INN_YARDS } from '../../decision/upkeep/errands.ts';
import { TOWN_YARDS } from '../../decision/upkeep/market.ts';
import { ownerOf } from '../../decision/upkeep/owner.ts';
import { pick } from '../../runtime/random.ts';
import type { Visit } from '../visit.ts';
import { reachOneOf, type Subject, strike, teleport, teleportNear } from './journeys.ts';
import { Setback } from './setback.ts';

/** The teleport to a town that suits the character's level: the one that it is in, or else any. */
export function townFor({ bot, client }: Visit): Teleport | undefined {
  const { atlas, view, mover } = client;
  const origin = atlas.origin(ownerOf(bot).race, classOf(view));
  const inns = origin ? startsAt(atlas, origin, view.self.level) : [];
  const towns = inns.flatMap((inn) => teleportNear(atlas, inn) ?? []);
  const present = teleportNear(atlas, mover.place());
  return towns.find((town) => town === present) ?? (towns.length > 0 ? pick(bot.random, towns) : undefined);
}

/** Leaves the character at a place, with its home at the inn there, if there is one. */
export async function settle(subject: Subject, place: Teleport): Promise<string> {
  const { visit } = subject;
  const { home } = visit.client.view.dealings;
  const inns = countersNear(visit.client, place, TOWN_YARDS).filter(
    ({ services }) => services & Service.innkeeper,
  );
  const isHome =
    inns.length === 0 || inns.some((inn) => home?.map === inn.map && distance(home, inn) < AT_INN_YARDS);
  const isBound =
    isHome ||
    (await reachOneOf(subject, inns, 'innkeeper').then(
      ({ npc }) => strike(visit, { kind: 'bind', npc }),
      (error) => (error instanceof Setback ? false : Promise.reject(error)),
    ));
  await teleport(subject, place);
  return `at ${place.name}${isBound ? '' : ', though not bound to its inn'}`;
}
