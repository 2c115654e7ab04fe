import type { Guid } from '../../protocol/guid.ts';
import type { Option } from '../auto/options.ts';
import type { Mind } from '../memory.ts';
import { isFriend } from './past.ts';
import { leaningOf, type Trait } from './persona.ts';

// How far a persona tilts the choices that are made elsewhere. With no persona, none is tilted at all.

const MOST_FACTOR = 2;
/** In doublings of an option's score, for a trait or a taste at its end. */
const PULLS: Partial<Record<string, Partial<Record<Trait, number>>>> = {
  quest: { adventure: 0.5 },
  grind: { adventure: -0.7 },
  dungeon: { adventure: 0.4, sociability: 0.6 },
  gather: { industry: 1 },
  craft: { industry: 1 },
};
const TASTE_PULL = 0.6;
/** In minutes of a recruit's travel. */
const MINUTES = { loner: 4, friend: 6 };

/** A mild leaning only settles close choices, so that the average bot loses next to nothing by it. */
const keenness = (leaning = 0): number => leaning ** 3;

/** What `auto` multiplies an option's score by. What has to be done is never put off for a dislike. */
export function likingFor(mind: Mind, { activity, zone, need }: Option): number {
  const tastes = mind.memory.persona?.tastes;
  if (!tastes || activity.type === 'errands') return 1;
  const liked = [
    tastes.activities[activity.type],
    zone === undefined ? 0 : tastes.zones[zone],
    'profession' in activity ? tastes.professions[activity.profession] : 0,
  ];
  let doublings = 0;
  for (const taste of liked) doublings += TASTE_PULL * keenness(taste);
  for (const [trait, pull] of Object.entries(PULLS[activity.type] ?? {}))
    doublings += pull * keenness(leaningOf(mind, trait as Trait));
  return Math.min(MOST_FACTOR, Math.max(need ? 1 : 1 / MOST_FACTOR, 2 ** doublings));
}

/** From -1, cautious, to 1, bold. In a group, the risk is not its own to take. */
export const nerveOf = (mind: Mind): number => (mind.client.view.group ? 0 : leaningOf(mind, 'boldness'));

/** What counts against calling a bot to the party that is forming around `host`. */
export const reluctanceOf = (mind: Mind, host: Guid | undefined): number =>
  -MINUTES.loner * leaningOf(mind, 'sociability') - (host && isFriend(mind, host) ? MINUTES.friend : 0);
