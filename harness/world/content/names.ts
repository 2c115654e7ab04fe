import { pick, type Random } from '../../../src/runtime/random.ts';

const FIRST_SYLLABLES =
  'Alder Brack Carn Dray Esk Fallow Garth Harl Kelder Lang Orm Pell Sedge Tarn Ulver Wend'.split(' ');
const LAST_SYLLABLES = ['by', 'combe', 'garth', 'holm', 'ley', 'mere', 'rigg', 'stow', 'thwaite', 'wick'];

export const placeName = (random: Random): string =>
  pick(random, FIRST_SYLLABLES) + pick(random, LAST_SYLLABLES);
