import { closest } from 'fastest-levenshtein';
import { z } from 'zod';
import { DEEDS, REASONS } from '../../../harness/sim/scenario/deeds.ts';
import { type Catalogue, hyphenated, type NamedTable } from '../../../harness/sim/scenario/names.ts';
import {
  INVITATIONS,
  QUEST_STANDINGS,
  type Subject,
  type Term,
  type Terms,
} from '../../../harness/sim/scenario/verb.ts';
import type { Repertoire } from '../../../machines/repertoire.ts';
import { PROFESSION_NAMES } from '../../atlas/professions.ts';
import { TILE_YARDS, TILES_PER_SIDE } from '../../atlas/space.ts';
import { MARKS, VOTES } from '../../protocol/constants/group.ts';
import { activityOf } from '../config.ts';
import * as flags from '../flags.ts';
import { mapOf, readBy, text } from '../yaml-file.ts';

const MAX_SECONDS = 24 * 3600;
const EDGE_YARDS = Math.floor((TILE_YARDS * TILES_PER_SIDE) / 2);
const MAX_CHAT_BYTES = 255;
/** A header's 16-bit size also counts the opcode. */
const MAX_BODY_BYTES = 0xffff - 2;
const MAX_NAME_LETTERS = 100;
const COMPASS = new Map(['north', 'west', 'south', 'east'].map((name, turn) => [name, (turn * Math.PI) / 2]));

/** What the names in a file can mean. It is known once the file has been read for the first time. */
export interface Glossary {
  repertoire: Repertoire;
  names: Record<Subject, string[]>;
  landmarks: string[];
  catalogue: Catalogue;
}

function refuse(message: string): never {
  throw new Error(message);
}

export const decimal = (min: number, max: number): z.ZodType<number> =>
  readBy((typed) => {
    const value = flags.numberIn(typed);
    return value >= min && value <= max ? value : refuse(`Expected a number from ${min} to ${max}.`);
  });

export const seconds: flags.Parser<number> = (typed) => {
  const value = flags.durationSeconds(typed);
  return value <= MAX_SECONDS ? value : refuse(`Expected at most ${MAX_SECONDS / 3600}h.`);
};

function share(typed: string): number {
  const value = typed.includes('%')
    ? flags.numberIn(typed.replace(/%\s*$/, '')) / 100
    : flags.numberIn(typed);
  return value >= 0 && value <= 1 ? value : refuse('Expected a share from 0% to 100%.');
}

function facing(typed: string): number {
  const radians = COMPASS.get(flags.kebabCase(typed)) ?? flags.numberIn(typed);
  return radians >= 0 && radians <= 2 * Math.PI
    ? radians
    : refuse('Expected north, south, east, west, or radians from 0 to 6.28.');
}

const chatLine = (typed: string): string =>
  /^\P{Cc}+$/u.test(typed) && Buffer.byteLength(typed) <= MAX_CHAT_BYTES
    ? typed
    : refuse(`Expected one line of up to ${MAX_CHAT_BYTES} bytes, in quotes if it begins with a symbol.`);

function bytes(typed: string): Uint8Array {
  const hex = typed.replace(/\s/g, '');
  const body = Buffer.from(hex, 'hex');
  return body.length * 2 === hex.length && body.length <= MAX_BODY_BYTES
    ? body
    : refuse(`Expected up to ${MAX_BODY_BYTES} bytes in hex.`);
}

/** `cave-mouth`, `Cave Mouth` and `caveMouth` are the same. */
export const gist = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export const shortText = text
  .regex(/^\P{Cc}+$/u, 'Expected a name.')
  .max(MAX_NAME_LETTERS, `Expected a name of up to ${MAX_NAME_LETTERS} letters.`);

/** Any name will do while `names` is unknown. */
function among<Name extends string>(what: string, names: Name[] | undefined, shown = (name: string) => name) {
  const byGist = new Map(names?.toReversed().map((name) => [gist(name), name]));
  return shortText.pipe(
    readBy((typed): Name => {
      const name = names ? byGist.get(gist(typed)) : (typed as Name);
      if (name) return name;
      const nearest = names?.length ? `; the nearest is ${closest(typed, names.map(shown))}` : '';
      return refuse(`There is no ${what} named ${typed}${nearest}.`);
    }),
  );
}

export const subjectOf = (subject: Subject, glossary: Glossary | undefined): z.ZodType<string> =>
  among(subject === 'unit' ? 'character or enemy' : subject, glossary?.names[subject]);

const rowOf = (table: NamedTable, catalogue: Catalogue | undefined): z.ZodType<number> =>
  shortText.pipe(
    readBy((typed) => {
      const id = catalogue ? catalogue.idOf(table, typed) : 0;
      if (id !== undefined) return id;
      const names = /^\d+$/.test(typed) ? [] : (catalogue?.names(table) ?? []);
      const nearest = names.length > 0 ? `; the nearest is ${closest(typed.toLowerCase(), names)}` : '';
      return refuse(
        `This world has no ${hyphenated(table).slice(0, -1).replace('-', ' ')} ${typed}${nearest}.`,
      );
    }),
  );

/** Lets a map's main key be written alone. */
export const orJust = <Schema extends z.ZodType>(key: string, schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' ? { [key]: value } : value), schema);

function placeIn(glossary: Glossary | undefined): z.ZodType<Terms['place']> {
  const named = among('landmark or unit', glossary && [...glossary.names.unit, ...glossary.landmarks]);
  const offset = decimal(-EDGE_YARDS, EDGE_YARDS);
  const place = mapOf(
    {
      from: named,
      x: offset,
      y: offset,
      z: decimal(-5000, 5000),
      map: readBy(flags.wholeNumber(0, 0xffff)),
      north: offset,
      south: offset,
      east: offset,
      west: offset,
      toward: named,
      yards: offset,
      up: decimal(0, 1000),
      facing: readBy(facing),
    },
    'Expected a place: a name, { from: NAME, north: 10 }, or { x: 1, y: 2 }.',
  )
    .partial()
    .refine(
      ({ from, x, y, z, map }) =>
        from === undefined ? x !== undefined && y !== undefined : (x ?? y ?? z ?? map) === undefined,
      'Expected either from, or x and y.',
    )
    .refine(({ toward, yards }) => toward !== undefined || yards === undefined, 'yards needs toward.');
  return orJust('from', place);
}

/** How each kind of value is written. Without a glossary, names are checked only for their form. */
export const termsIn = (glossary: Glossary | undefined): { [Name in Term]: z.ZodType<Terms[Name]> } => ({
  character: subjectOf('character', glossary),
  enemy: subjectOf('enemy', glossary),
  unit: subjectOf('unit', glossary),
  creature: rowOf('creatures', glossary?.catalogue),
  item: rowOf('items', glossary?.catalogue),
  spell: rowOf('spells', glossary?.catalogue),
  quest: rowOf('quests', glossary?.catalogue),
  object: rowOf('gameObjects', glossary?.catalogue),
  questState: readBy(flags.oneOf(QUEST_STANDINGS)),
  profession: readBy(flags.oneOf(PROFESSION_NAMES)),
  place: placeIn(glossary),
  activity: activityOf(glossary?.repertoire),
  deed: among('deed', Object.keys(DEEDS) as Terms['deed'][], hyphenated),
  reason: among('reason', REASONS, hyphenated),
  invitation: readBy(flags.oneOf(INVITATIONS)),
  mark: readBy(flags.oneOf(MARKS)),
  vote: readBy(flags.oneOf(VOTES)),
  text: readBy(chatLine),
  seconds: readBy(seconds),
  share: readBy(share),
  level: readBy(flags.level),
  count: readBy(flags.wholeNumber(0, 2 ** 31 - 1)),
  yards: decimal(0, EDGE_YARDS),
  facing: readBy(facing),
  yesOrNo: readBy(flags.yesOrNo),
  opcode: readBy(flags.wholeNumber(0, 0xffff)),
  bytes: readBy(bytes),
});
