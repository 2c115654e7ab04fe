import type { Place } from '../space.ts';
import type { Condition } from './conditions.ts';
import type { Range, Team } from './measures.ts';

export interface WorldMap {
  id: number;
  name: string;
  kind: 'continent' | 'dungeon' | 'raid' | 'battleground';
}

export interface Area {
  id: number;
  name: string;
  map: number;
  /** The area that it is part of; 0 if it is a zone itself. */
  zone: number;
  /** Its bit among a character's explored areas, which is also how terrain names it. */
  exploreBit: number;
  level: number;
  flags: number;
  team?: Team;
  /** The skill that fishing here takes. */
  fishingSkill?: number;
}

/** A place that a client reports walking into: a sphere, or with `box` a box turned about its middle. */
export interface AreaTrigger extends Place {
  id: number;
  radiusYards: number;
  box?: { length: number; width: number; height: number; facing: number };
  teleport?: Place & { facing: number; condition?: Condition };
  tavern?: true;
  /** The quest that it advances. */
  quest?: number;
}

export interface Graveyard extends Place {
  id: number;
}

/** The dead of an area, or of a whole map, go to the nearest graveyard that is linked to it. */
export interface GraveyardLink {
  graveyard: number;
  from: 'area' | 'map';
  id: number;
  team?: Team;
}

/** A dungeon or raid, by its map. */
export interface Instance {
  id: number;
  /** 0 where the server sets no limit. */
  players: number;
  /** The `AreaTrigger`s that lead in. */
  entrances: number[];
  /** `Creature`s, in the order of their encounters where the server lists those. */
  bosses: number[];
  levels?: Range;
  resetDays?: number;
  /** The instance that it is entered through. */
  parent?: number;
  /** Where a ghost is shown the way back in. */
  ghostEntrance?: { map: number; x: number; y: number };
}

/** A named place that the server's console can send a character to. */
export interface Teleport extends Place {
  id: number;
  name: string;
}
