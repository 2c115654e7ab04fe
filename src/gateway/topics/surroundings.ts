import { z } from 'zod';
import type { BotActor } from '../../../actors/bot-actor.ts';
import { flatDistance, type Point } from '../../atlas/space.ts';
import {
  type AbsentMember,
  absentMembersOf,
  type SeenTransport,
  transportsOf,
} from '../follow/appearance.ts';
import { botNames } from '../map/bot-names.ts';
import { type NameOf, routeOf, type SeenObject, type SeenUnit, seenObject, seenUnit } from '../map/sights.ts';
import { botNamed } from '../subject.ts';
import { defineTopic } from './topic.ts';

/** Of units, and of objects. */
const MOST_SEEN = 200;

export interface Surroundings {
  /** Absent, like `self`, while the bot is not in the world. */
  map?: number;
  /** The bot's own key in `units`. */
  self?: string;
  units: Record<string, SeenUnit>;
  objects: Record<string, SeenObject>;
  route?: Point[];
  nowMs?: number;
  transports?: Record<string, SeenTransport>;
  absent?: Record<string, AbsentMember>;
}

function nearest<Thing extends Point>(things: Iterable<Thing>, to: Point): Thing[] {
  const all = [...things];
  if (all.length <= MOST_SEEN) return all;
  return all.sort((a, b) => flatDistance(a, to) - flatDistance(b, to)).slice(0, MOST_SEEN);
}

function surroundingsOf(bot: BotActor | undefined, nameOf: NameOf): Surroundings {
  if (!bot?.client.view.inWorld) return { units: {}, objects: {} };
  const { client } = bot;
  const { map, self, units, objects } = client.view;
  const seen: Surroundings = { map, self: String(self.guid), units: {}, objects: {}, route: routeOf(client) };
  for (const unit of nearest(units.values(), self)) seen.units[unit.guid] = seenUnit(client, unit, nameOf);
  seen.units[self.guid] = seenUnit(client, self, () => bot.name);
  for (const object of nearest(objects.values(), self)) {
    const thing = seenObject(client, object);
    if (thing) seen.objects[object.guid] = thing;
  }
  seen.nowMs = client.nowMs;
  seen.transports = transportsOf(client);
  seen.absent = absentMembersOf(client);
  return seen;
}

/** What one bot sees: the nearest units and objects by guid, and its route. */
export const surroundings = defineTopic({
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 100,
  open(subject, { bot }) {
    botNamed(subject, bot);
    const nameOf = botNames(subject);
    return { read: () => surroundingsOf(subject.bots.get(bot.toLowerCase()), nameOf) };
  },
});
