import type { Atlas } from '../../atlas/atlas.ts';
import type { Mind } from '../memory.ts';
import { nameIn } from '../words/names.ts';
import { type Episode, episodesOf, friendsOf } from './past.ts';
import { adjectivesOf, type Persona, type Tastes } from './persona.ts';

const listed = new Intl.ListFormat('en-GB');

/** A persona and its memory, for people to read. */
export interface PersonaInWords extends Pick<Persona, 'traits' | 'voice' | 'side'> {
  adjectives: string[];
  likes: string[];
  dislikes: string[];
  /** Such as `18:00-23:30`. */
  hours: string;
  friends: string[];
  /** How many players it remembers. */
  acquaintances: number;
  /** The latest first. */
  memories: string[];
}

function deedIn(atlas: Atlas, episode: Episode): string {
  switch (episode.kind) {
    case 'levelled':
      return `reached level ${episode.level}`;
    case 'died':
      return episode.killer ? `was killed by ${nameIn(atlas, 'creatures', episode.killer)}` : 'died';
    case 'looted':
      return `got ${nameIn(atlas, 'items', episode.item)}`;
    case 'grouped':
      return `grouped with ${listed.format(episode.with)}`;
    case 'buffed':
    case 'helped':
      return `was ${episode.kind} by ${episode.by}`;
    default: {
      const company = episode.with.length > 0 ? ` with ${listed.format(episode.with)}` : '';
      const dungeon = atlas.find('maps', episode.map)?.name ?? 'a dungeon';
      return `${episode.kind === 'cleared' ? 'cleared' : 'wiped in'} ${dungeon}${company}`;
    }
  }
}

/** To follow "I" or a name: `reached level 12 in Some Zone`. */
export function episodeInWords(atlas: Atlas, episode: Episode): string {
  const zone = 'map' in episode ? undefined : atlas.find('areas', episode.zone ?? 0);
  return `${deedIn(atlas, episode)}${zone ? ` in ${zone.name}` : ''}`;
}

/** The names of what it likes, with a `sign` of 1, or dislikes, with -1. */
function tastesInWords(atlas: Atlas, { activities, professions, zones }: Tastes, sign: 1 | -1): string[] {
  const among = (tastes: Partial<Record<string, number>>): string[] =>
    Object.keys(tastes).filter((key) => sign * (tastes[key] ?? 0) > 0);
  // A character may have been moved to another generated world.
  const places = among(zones).flatMap((id) => atlas.find('areas', Number(id))?.name ?? []);
  return [...among(activities), ...among(professions), ...places];
}

const clockTime = (minute: number): string =>
  [Math.floor(minute / 60), minute % 60].map((part) => `${part}`.padStart(2, '0')).join(':');

export function personaInWords(mind: Mind): PersonaInWords | null {
  const { persona, past } = mind.memory;
  if (!persona) return null;
  const { atlas } = mind.client;
  const { traits, voice, side, tastes, hours } = persona;
  return {
    adjectives: adjectivesOf(persona),
    traits,
    likes: tastesInWords(atlas, tastes, 1),
    dislikes: tastesInWords(atlas, tastes, -1),
    voice,
    hours: `${clockTime(hours.from)}-${clockTime(hours.to)}`,
    side,
    friends: friendsOf(mind).map(({ name }) => name),
    acquaintances: past?.acquaintances.length ?? 0,
    memories: episodesOf(mind).map((episode) => episodeInWords(atlas, episode)),
  };
}
