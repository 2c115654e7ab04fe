import { integerBetween, seededRandom } from '../src/runtime/random.ts';

// Consonants and vowels alternate, so no two choices spell the same name, and none has three like letters in
// a row or more than the servers' 12.
const ONSETS = 'B Br C Ch D Dr El F G Gr H Is J K L M N Or P R S St T Th Ul V W Y Z'.split(' ');
const VOWELS = 'a e i o'.split(' ');
const FIRST_VOWELS = [...VOWELS, 'ae', 'ia'];
const MIDDLES = 'b d l ld m n nd r rd rl rn s th v w'.split(' ');
const ENDINGS = 'a an ar en eth ia ic in is on or us yl'.split(' ');

const SHORT = [ONSETS, FIRST_VOWELS, MIDDLES, ENDINGS];
const LONG = [ONSETS, VOWELS, MIDDLES, VOWELS, MIDDLES, ENDINGS];
/** A prime that divides neither count of names, so its multiples visit every name once. */
const STRIDE = 7_368_787;

const countOf = (shape: string[][]): number => shape.reduce((count, parts) => count * parts.length, 1);

function spell(shape: string[][], family: string, place: number): string {
  const count = countOf(shape);
  let rest = (integerBetween(seededRandom('names', family), 0, count - 1) + place * STRIDE) % count;
  let name = '';
  for (const parts of shape) {
    name += parts[rest % parts.length];
    rest = Math.floor(rest / parts.length);
  }
  return name;
}

/** The name of one member of a family. The first 100,000 members' names all differ. */
export function inventName(family: string, member?: number): string {
  if (member === undefined) return spell(LONG, family, 0);
  const isShort = member % 3 !== 0 && member < countOf(SHORT);
  return spell(isShort ? SHORT : LONG, family, member);
}

const UNSEEMLY = /porn|penis|anus|anal|dildo|semen|homo|pedo|moron|labia|sodom|tard/i;
/** Beyond any roster, so the name there is nobody else's. */
const SPARE_MEMBERS = 100_002;

/** For a name that is stored. Where it is not, a bot finds its character by the name as first invented. */
export function inventSeemlyName(family: string, member: number): string {
  const name = inventName(family, member);
  return UNSEEMLY.test(name) ? inventSeemlyName(family, member + SPARE_MEMBERS) : name;
}
