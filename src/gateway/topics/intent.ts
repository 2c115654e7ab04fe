import { z } from 'zod';
import type { BotActor } from '../../../actors/bot-actor.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { flightBetween } from '../../atlas/flights.ts';
import type { Point } from '../../atlas/space.ts';
import type { Plan } from '../../decision/dungeon/plan.ts';
import { remembered } from '../../runtime/remembered.ts';
import { itineraryTo } from '../../travel/next-step.ts';
import { courseOf, type Leg } from '../../travel/plan.ts';
import { zoneAt } from '../../travel/zones.ts';
import { rounded, routeOf } from '../map/sights.ts';
import { botNamed, type Subject } from '../subject.ts';
import { defineTopic } from './topic.ts';

/** A leg that changes map has only its first point. */
export interface Stage {
  by: Leg['by'];
  map: number;
  points: Point[];
}

export interface Intent {
  route?: Point[];
  /** `passed` points of the first stage lie behind. */
  journey?: { to?: string; stages: Stage[]; passed: number };
  /** Of its party, in a dungeon. `foes` are guids, in the order that they are to die. */
  plan?: { map: number; step: Plan['step']; camp: Point; pull?: { from: Point; foes: string[] } };
  /** The bosses that its party has seen dead, and the one that it is bound for. A replay has neither. */
  slain?: number[];
  quarry?: number;
}

const stagesIn = remembered((atlas: Atlas) =>
  remembered((leg: Leg): Stage => {
    const { map } = leg.from;
    let places = [leg.from, leg.to];
    if (leg.by === 'foot') places = courseOf(atlas.regions, leg);
    else if (leg.by === 'flight')
      places = leg.nodes
        .slice(1)
        .flatMap((to, hop) => flightBetween(atlas, leg.nodes[hop], to)?.points ?? []);
    return { by: leg.by, map, points: places.filter((place) => place.map === map).map(rounded) };
  }),
);

function journeyOf(atlas: Atlas, { mind }: BotActor): Intent['journey'] {
  const to = mind.memory.travel.itinerary?.to;
  const itinerary = to && itineraryTo(mind, to);
  if (!itinerary) return undefined;
  return {
    to: (atlas.areaAt(to) ?? zoneAt(atlas, to))?.name,
    stages: itinerary.legs.map(stagesIn(atlas)),
    passed: itinerary.passed,
  };
}

function planOf({ mind }: BotActor): Intent['plan'] {
  const { plan, dungeon } = mind.memory.party ?? {};
  if (!plan || dungeon === undefined) return undefined;
  const { step, camp, pull } = plan;
  return {
    map: dungeon,
    step,
    camp: rounded(camp),
    pull: pull && { from: rounded(pull.from), foes: pull.foes.map(String) },
  };
}

function intentOf({ atlas, live }: Subject, bot: BotActor | undefined): Intent {
  if (!bot?.client.view.inWorld) return {};
  const expedition = live?.fleet.parties.of(bot.name)?.expedition;
  const bosses = expedition && atlas.find('instances', expedition.map)?.bosses;
  return {
    route: routeOf(bot.client),
    journey: journeyOf(atlas, bot),
    plan: planOf(bot),
    slain: bosses?.filter((boss) => expedition?.slain.has(boss)),
    quarry: expedition?.leg?.boss,
  };
}

/** Where one bot is going: its route, the journey beyond it, and its party's plan. */
export const intent = defineTopic({
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 200,
  open(subject, { bot }) {
    botNamed(subject, bot);
    return { read: () => intentOf(subject, subject.bots.get(bot.toLowerCase())) };
  },
});
