import { z } from 'zod';
import type { BotActor } from '../../../actors/bot-actor.ts';
import { flatDistance, type Point } from '../../atlas/space.ts';
import { guidKind } from '../../protocol/guid.ts';
import { botNames } from '../map/bot-names.ts';
import { type NameOf, routeOf, type SeenObject, type SeenUnit, seenObject, seenUnit } from '../map/sights.ts';
import { defineTopic } from './topic.ts';

const MOST_LOOKOUTS = 40;
const MOST_UNITS = 400;
const MOST_OBJECTS = 200;
const MOST_CORNERS = 24;
/** A bot this near to another sees much the same. */
const SAME_VIEW_YARDS = 30;

export interface Vicinity {
  /** Each of the bots as it sees itself, by lower-case name. `guid` is how units name it. */
  bots: Record<string, SeenUnit & { guid: string; route?: Point[] }>;
  /** What they see besides bots, by guid. */
  units: Record<string, SeenUnit>;
  objects: Record<string, SeenObject>;
}

function vicinityOf(bots: BotActor[], nameOf: NameOf): Vicinity {
  const seen: Vicinity = { bots: {}, units: {}, objects: {} };
  const outlooks: Point[] = [];
  let [units, objects] = [0, 0];
  for (const { client, name } of bots) {
    const { view } = client;
    const { self } = view;
    const route = routeOf(client)?.slice(0, MOST_CORNERS);
    seen.bots[name.toLowerCase()] = { guid: String(self.guid), route, ...seenUnit(client, self, () => name) };
    if (outlooks.some((outlook) => flatDistance(outlook, self) < SAME_VIEW_YARDS)) continue;
    outlooks.push(self);
    for (const unit of view.units.values()) {
      if (units === MOST_UNITS) break;
      const isBot = guidKind(unit.guid) === 'player' && nameOf(unit.guid) !== undefined;
      if (isBot || unit === self || seen.units[unit.guid]) continue;
      seen.units[unit.guid] = seenUnit(client, unit, nameOf);
      units++;
    }
    for (const object of view.objects.values()) {
      if (objects === MOST_OBJECTS) break;
      const thing = !seen.objects[object.guid] && seenObject(client, object);
      if (!thing) continue;
      seen.objects[object.guid] = thing;
      objects++;
    }
  }
  return seen;
}

export const vicinity = defineTopic({
  description: `What some bots on a map see between them, each thing once and as the first of them sees it: at most ${MOST_UNITS} units and ${MOST_OBJECTS} objects.`,
  parameters: z.strictObject({ map: z.int(), bots: z.array(z.string()).max(MOST_LOOKOUTS) }),
  everyMs: 200,
  open(subject, { map, bots }) {
    const nameOf = botNames(subject);
    const lookouts = (): BotActor[] =>
      bots
        .flatMap((name) => subject.bots.get(name.toLowerCase()) ?? [])
        .filter(({ client: { view } }) => view.inWorld && view.map === map);
    return { read: () => vicinityOf(lookouts(), nameOf) };
  },
});
