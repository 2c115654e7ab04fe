import { InputError } from '../src/runtime/input-error.ts';
import { suggest } from '../src/runtime/suggest.ts';
import {
  LISTS,
  type Line,
  type ListName,
  POTIONS,
  type Profile,
  type ProfileText,
  type SpellNames,
} from './profile.ts';
import { COUNTS, type Condition, FLAGS, type Measure, SHARES, SPELL_TESTS } from './vocabulary.ts';

const LINE = /^(?:(keep|pet|use) )?(\S+)( on add)?(?: within (\d+))?(?: if (.+))?$/i;
const COMPARISON = /^([\w.]+) ?(<=|>=|<|>) ?(\d+(?:\.\d+)?) ?(%?)$/;
const TALENT = /^(\S+) ([1-5])$/;

const COMPARISONS: Record<string, (measure: Measure, bound: number) => Condition> = {
  '<': (measure, bound) => (situation) => measure(situation) < bound,
  '<=': (measure, bound) => (situation) => measure(situation) <= bound,
  '>': (measure, bound) => (situation) => measure(situation) > bound,
  '>=': (measure, bound) => (situation) => measure(situation) >= bound,
};

type LookUp = (name: string) => number[];

const tidy = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** The one of `words` that was typed, in any letter case. */
function among<Word extends string>(words: readonly Word[], typed: string, kind: string): Word {
  const word = words.findLast((known) => known.toLowerCase() === typed.toLowerCase());
  if (word) return word;
  throw new InputError([`there is no ${kind} ${typed}`, suggest(typed, words)].filter(Boolean).join('; '));
}

export const readSpell = (name: string, names: SpellNames): number[] =>
  /^[1-9]\d{0,5}$/.test(name) ? [Number(name)] : [names[among(Object.keys(names), name, 'spell')]].flat();

function readComparison([, typed, sign, figure, percent]: string[]): Condition {
  const name = among([...Object.keys(SHARES), ...Object.keys(COUNTS)], typed, 'measure');
  const isShare = name in SHARES;
  if (isShare !== (percent === '%'))
    throw new InputError(
      `${name} is compared with a ${isShare ? 'percentage, such as 40%' : 'plain number'}`,
    );
  return COMPARISONS[sign](SHARES[name] ?? COUNTS[name], Number(figure) / (isShare ? 100 : 1));
}

function readTest(text: string, lookUp: LookUp): Condition {
  const comparison = COMPARISON.exec(text);
  if (comparison) return readComparison(comparison);
  const words = text.split(' ');
  if (words.length === 1) return FLAGS[among(Object.keys(FLAGS), text, 'condition')];
  if (words.length > 2)
    throw new InputError(`"${text}" is not one condition, such as target.casting, health < 40% or has SPELL`);
  const test = SPELL_TESTS[among(Object.keys(SPELL_TESTS), words[0], 'condition on a spell')];
  const spells = lookUp(words[1]);
  return (situation) => spells.some((spell) => test(situation, spell));
}

function readCondition(text: string, lookUp: LookUp): Condition {
  const test = readTest(text.replace(/^not /i, ''), lookUp);
  return /^not /i.test(text) ? (situation) => !test(situation) : test;
}

/** @example readLine('rotation', 'keep Rend if target.health > 60%', { Rend: 772 }) */
export function readLine(list: ListName, written: string, names: SpellNames): Line {
  const text = tidy(written);
  const parts = LINE.exec(text);
  if (!parts)
    throw new InputError('expected [keep|pet|use] SPELL [on add] [within YARDS] [if CONDITION and ...]');
  const [, word = 'cast', subject, onAdd, yards, conditions] = parts;
  const typed = word.toLowerCase() as 'cast' | 'keep' | 'pet' | 'use';
  const isStep = typed === 'cast' && subject.toLowerCase() === 'backoff';
  const verb = typed === 'use' ? among(POTIONS, subject, 'kind of item') : isStep ? 'backOff' : typed;
  const named: number[] = [];
  const lookUp: LookUp = (name) => {
    const spells = readSpell(name, names);
    named.push(...spells);
    return spells;
  };
  return {
    list,
    named,
    text,
    verb,
    spells: verb === typed ? lookUp(subject) : [],
    isOnAdd: onAdd !== undefined,
    withinYards: yards === undefined ? undefined : Number(yards),
    conditions: conditions?.split(/ and /i).map((condition) => readCondition(condition, lookUp)) ?? [],
  };
}

/** One entry for each point. */
export function readTalent(written: string, names: SpellNames): number[] {
  const [, name, points] = TALENT.exec(tidy(written)) ?? [];
  if (!name) throw new InputError('expected a talent and 1 to 5 points, such as Cruelty 5');
  return new Array(Number(points)).fill(readSpell(name, names)[0]);
}

export function readProfile(text: ProfileText): Profile {
  const { class: className, spec, role, wields, weights, spells: names } = text;
  const lists = Object.fromEntries(
    LISTS.map((list) => [list, (text[list] ?? []).map((line) => readLine(list, line, names))]),
  ) as Profile['lists'];
  const pets = (text.pets ?? []).flatMap((name) => readSpell(name, names));
  const cast = Object.values(lists).flatMap((lines) => lines.flatMap(({ spells }) => spells));
  return {
    class: className,
    spec,
    role,
    wields,
    weights,
    lists,
    pets,
    talents: (text.talents ?? []).flatMap((talent) => readTalent(talent, names)),
    spells: [...new Set([...pets, ...cast])],
  };
}
