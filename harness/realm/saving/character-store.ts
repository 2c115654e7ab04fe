import type { Place } from '../../../src/atlas/space.ts';
import type { Book } from '../books/books.ts';
import type { Stack } from '../entities/item.ts';
import type { StoredSeat } from '../groups/stored-seat.ts';
import type { StoredInstance } from '../instances/stored-instance.ts';
import type { StoredAuction } from '../market/auctions.ts';
import type { Draft } from '../town/letters.ts';
import type { StoredTrip } from '../transit/stored-trip.ts';
import type { StoredJournal } from './journals.ts';

export interface StoredPlace extends Place {
  facing: number;
  /** The height of the floor below, or null over nothing. Another world has another floor there. */
  floorZ: number | null;
}

export interface StoredPet {
  number: number;
  /** The `Creature` that it is, or was in the wild. */
  entry: number;
  isBeast: boolean;
  name: string;
  /** What tamed or summoned it. */
  spell: number;
  level: number;
  experience: number;
  /** 0 if it is dead. */
  health: number;
  mana: number;
  happiness: number;
  /** From 1 to 6. */
  loyalty: number;
  loyaltyPoints: number;
  trainingPoints: number;
  /** A `PetStance`. */
  stance: number;
  /** `lesson` is what its hunter may pick up by watching it use the spell. */
  spells: { id: number; isAutomatic: boolean; lesson?: number }[];
}

/** One character, as plain data. Items and spells are atlas ids, and times are what was left of them. */
export interface StoredCharacter {
  /** Its guid, and its key in the store. */
  id: number;
  account: string;
  name: string;
  race: number;
  class: number;
  gender: number;
  looks: { skin: number; face: number; hairStyle: number; hairColor: number; facialHair: number };
  hasPlayed: boolean;
  level: number;
  experience: number;
  copper: number;
  place: StoredPlace;
  /** Where a hearthstone takes it. */
  home: StoredPlace;
  /** 0 if it lies dead. */
  health: number;
  /** Mana, energy or tenths of rage. */
  power: number;
  /** Numbered as on the wire. A bag comes before what is in it. */
  items: ({ bag: number; slot: number } & Stack)[];
  bankBagSlots?: number;
  letters?: (Draft & { arrivesInMs: number; keptMs: number })[];
  auctions?: StoredAuction[];
  spells: number[];
  skills?: { id: number; value: number; max: number }[];
  /** The item that is loaded. */
  ammunition?: number;
  /** A `key` is a spell, or the negative of a category. */
  cooldowns: { key: number; remainingMs: number }[];
  /** −1 lasts until it is removed. */
  auras: { spell: number; remainingMs: number }[];
  /** Null unless it is a ghost. */
  corpse: { place: StoredPlace; reclaimInMs: number } | null;
  deathsForgottenInMs: number;
  trip?: StoredTrip;
  seat?: StoredSeat;
  instances?: StoredInstance[];
  /** Quests, reputation and what it has explored. */
  journal?: StoredJournal;
  /** The guids on its friend list. */
  friends?: number[];
  pets?: StoredPet[];
  /** The `number` of the one that was out. */
  petOut?: number;
  books: { kills: number; deaths: number; refusals: number; stalledSeconds: number } & Partial<
    Pick<Book, 'casts' | 'castRefusals' | 'lines' | 'emotes'>
  >;
}

/** Where a realm keeps its characters between runs. It is called within frames, so a write must not wait. */
export interface CharacterStore {
  /** Called once, as the realm starts. */
  load(): Iterable<StoredCharacter>;
  put(character: StoredCharacter): void;
  delete(id: number): void;
}
