import { z } from 'zod';
import type { BotActor } from '../../../actors/bot-actor.ts';
import { flatDistance, type Point } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import type { Unit, WorldView } from '../../client/world-view.ts';
import { type Guid, guidKind } from '../../protocol/guid.ts';
import { botNames } from '../map/bot-names.ts';
import { type NameOf, routeOf, type SeenObject, type SeenUnit, seenObject, seenUnit } from '../map/sights.ts';
import { MOST_LOOKOUTS } from '../request-limits.ts';
import { defineTopic } from './topic.ts';

const MOST_UNITS = 300;
const MOST_OBJECTS = 100;
const MOST_CORNERS = 24;
/** A bot this near to another sees much the same. */
const SAME_VIEW_YARDS = 30;
const REACHES_YARDS = [50, Number.POSITIVE_INFINITY];

export interface Vicinity {
  /** Each of the bots as it sees itself, by lower-case name. `guid` is how units name it. */
  bots: Record<string, SeenUnit & { guid: string; route?: Point[] }>;
  /** What they see besides bots, by guid. */
  units: Record<string, SeenUnit>;
  objects: Record<string, SeenObject>;
}

/** Each once and up to a limit, what is near to a lookout before what is far. `describe` may pass a thing over. */
function gathered<Thing extends Point & { guid: Guid }, Seen>(
  lookouts: Client[],
  thingsOf: (view: WorldView) => ReadonlyMap<Guid, Thing>,
  most: number,
  describe: (client: Client, thing: Thing) => Seen | undefined,
): Record<string, Seen> {
  const found: Record<string, Seen> = {};
  const known = new Set<Guid>();
  let count = 0;
  for (const yards of REACHES_YARDS) {
    for (const client of lookouts) {
      for (const thing of thingsOf(client.view).values()) {
        if (flatDistance(thing, client.view.self) > yards || known.has(thing.guid)) continue;
        known.add(thing.guid);
        const seen = describe(client, thing);
        if (!seen) continue;
        found[thing.guid] = seen;
        if (++count === most) return found;
      }
    }
  }
  return found;
}

function vicinityOf(actors: BotActor[], nameOf: NameOf): Vicinity {
  const bots: Vicinity['bots'] = {};
  const lookouts: Client[] = [];
  for (const { client, name } of actors) {
    const { self } = client.view;
    const route = routeOf(client)?.slice(0, MOST_CORNERS);
    bots[name.toLowerCase()] = Object.assign(
      seenUnit(client, self, () => name),
      { guid: String(self.guid), route },
    );
    if (lookouts.every(({ view }) => flatDistance(view.self, self) > SAME_VIEW_YARDS)) lookouts.push(client);
  }
  const unlessBot = (client: Client, unit: Unit): SeenUnit | undefined =>
    guidKind(unit.guid) === 'player' && nameOf(unit.guid) ? undefined : seenUnit(client, unit, nameOf);
  return {
    bots,
    units: gathered(lookouts, ({ units }) => units, MOST_UNITS, unlessBot),
    objects: gathered(lookouts, ({ objects }) => objects, MOST_OBJECTS, seenObject),
  };
}

/** What some bots on a map see between them, each thing once and as the first of them sees it. */
export const vicinity = defineTopic({
  parameters: z.strictObject({ map: z.int(), bots: z.array(z.string()).max(MOST_LOOKOUTS) }),
  everyMs: 250,
  open(subject, { map, bots }) {
    const nameOf = botNames(subject);
    const lookouts = (): BotActor[] =>
      bots
        .flatMap((name) => subject.bots.get(name.toLowerCase()) ?? [])
        .filter(({ client: { view } }) => view.inWorld && view.map === map);
    return { read: () => vicinityOf(lookouts(), nameOf) };
  },
});
