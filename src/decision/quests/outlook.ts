import type { Place } from '../../atlas/space.ts';
import { secondsTo } from '../../travel/estimate.ts';
import type { Mind } from '../memory.ts';
import { asideOf, type Setback } from './journal.ts';
import { isLesson } from './method.ts';
import { Prospects, stopsIn } from './prospects.ts';
import { yardsBetween } from './sources.ts';

/** A wait as short as this is filled with other work nearby. After a longer one it may be somewhere else. */
const SHORT_WAIT_MS = 300_000;
const PASSING: Setback[] = ['respawning', 'contested', 'absent', 'failed', 'item_lost'];

/** The work that one zone has for a character now. */
export interface ZoneOutlook {
  zone: number;
  /** The nearest of it. */
  place: Place;
  quests: number;
  /** Of their rewards and those of the chains that they open, as far as the work lies in this zone. Kills are extra. */
  experience: number;
  /** How many of them teach a spell. */
  lessons: number;
}

/** Whether a quest can be worked on now, soon, or not until the character has been elsewhere. */
export function readinessOf(mind: Mind, quest: number): 'now' | 'soon' | 'later' {
  const aside = asideOf(mind, quest);
  if (!aside) return 'now';
  return PASSING.includes(aside.reason) && aside.untilMs - mind.client.nowMs <= SHORT_WAIT_MS
    ? 'soon'
    : 'later';
}

/** Every zone that it can get to and in which `quest` would find work, counting what is in its log. It changes nothing. */
export function questOutlook(mind: Mind): ZoneOutlook[] {
  const prospects = new Prospects(mind);
  const here = mind.client.mover.place();
  const zones = new Map<number, ZoneOutlook>();
  for (const prospect of prospects.all()) {
    const { quest, stops } = prospect;
    if (readinessOf(mind, quest.id) === 'later') continue;
    for (const zone of new Set(stops.map((stop) => stop.zone))) {
      const local = stopsIn(prospect, zone);
      if (local.length === 0) continue;
      const [{ place }] = local;
      const outlook = zones.get(zone) ?? { zone, place, quests: 0, experience: 0, lessons: 0 };
      zones.set(zone, outlook);
      if (yardsBetween(here, place) < yardsBetween(here, outlook.place)) outlook.place = place;
      outlook.quests++;
      outlook.lessons += Number(isLesson(quest));
      outlook.experience += Math.round((prospects.experienceOf(quest) * local.length) / stops.length);
    }
  }
  return [...zones.values()].filter(({ place }) => Number.isFinite(secondsTo(mind, place)));
}
