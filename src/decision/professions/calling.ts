import type { ClassName } from '../../atlas/classes.ts';
import {
  MAX_PRIMARY_PROFESSIONS,
  type Profession,
  type ProfessionName,
  ProfessionSkill,
  professionsOf,
} from '../../atlas/professions.ts';
import type { WorldView } from '../../client/world-view.ts';
import { between, seededRandom } from '../../runtime/random.ts';
import type { Mind } from '../memory.ts';
import { bestOf, sumOf } from '../upkeep/scores.ts';

export const GATHERING = ['herbalism', 'mining', 'skinning', 'fishing'] as const satisfies ProfessionName[];
export const CRAFTING = [
  'cooking',
  'first-aid',
  'alchemy',
  'blacksmithing',
  'leatherworking',
  'tailoring',
  'engineering',
  'enchanting',
] as const satisfies ProfessionName[];

export type TradeActivity = 'gather' | 'craft';

export const activityOf = (name: ProfessionName): TradeActivity =>
  GATHERING.some((each) => each === name) ? 'gather' : 'craft';

const PLATE: ClassName[] = ['warrior', 'paladin'];
const LEATHER: ClassName[] = ['rogue', 'druid', 'hunter', 'shaman'];
const CLOTH: ClassName[] = ['mage', 'priest', 'warlock'];

/** Primary professions that go together. One that makes armour is for the classes that wear it. */
const PAIRS: { names: ProfessionName[]; weight: number; classes?: ClassName[] }[] = [
  { names: ['mining', 'blacksmithing'], weight: 6, classes: PLATE },
  { names: ['skinning', 'leatherworking'], weight: 6, classes: LEATHER },
  { names: ['tailoring', 'enchanting'], weight: 6, classes: CLOTH },
  { names: ['herbalism', 'alchemy'], weight: 3 },
  { names: ['mining', 'engineering'], weight: 2 },
  { names: ['herbalism', 'skinning'], weight: 0.5 },
  { names: ['mining', 'skinning'], weight: 0.5 },
];
/** Enough to choose a partner for a profession that the class would not have taken by itself. */
const UNSUITED_WEIGHT = 1e-9;
/** A pair is so many times likelier for a profession that its persona loves. */
const LOVED_WEIGHT = 8;

/** `bestRanks` is replaced whenever the character's spells change. */
const practised = new WeakMap<WorldView['bestRanks'], readonly Profession[]>();

/** The professions that the character has learnt. It goes by spells, since a skill's field may come later. */
export function practisedBy({ client: { atlas, view } }: Mind): readonly Profession[] {
  let own = practised.get(view.bestRanks);
  if (!own) {
    own = [...professionsOf(atlas).values()].filter(({ ranks }) =>
      ranks.some(({ spell }) => view.spells.has(spell.id)),
    );
    practised.set(view.bestRanks, own);
  }
  return own;
}

function nameOf({ client: { state } }: Mind): string {
  const { characters, character } = state.handshake;
  return characters?.find(({ guid }) => guid === character)?.name ?? '';
}

/**
 * The professions that a character has or means to take: two primary ones, and every secondary one. What it knows
 * comes first, then what it is `told` to take, and then a pair that is drawn by its name.
 */
export function callingOf(mind: Mind, told?: ProfessionName): Profession[] {
  const all = professionsOf(mind.client.atlas);
  const named = (name: ProfessionName): Profession[] => [all.get(ProfessionSkill[name]) ?? []].flat();
  const primaries = new Set(practisedBy(mind).filter(({ isPrimary }) => isPrimary));
  const take = (profession: Profession): void => {
    if (profession.isPrimary && primaries.size < MAX_PRIMARY_PROFESSIONS) primaries.add(profession);
  };
  if (told) named(told).forEach(take);
  const random = seededRandom('calling', nameOf(mind));
  const tastes = mind.memory.persona?.tastes.professions ?? {};
  const likingOf = (names: ProfessionName[]): number =>
    LOVED_WEIGHT ** sumOf(names, (name) => tastes[name] ?? 0);
  // The highest of these draws falls to each pair in proportion to its weight.
  const draws = PAIRS.map(({ names, weight, classes }) => ({
    pair: names.flatMap(named),
    draw:
      Math.log(between(random, Number.EPSILON, 1)) /
      (!classes || classes.includes(mind.profile.class) ? weight * likingOf(names) : UNSUITED_WEIGHT),
  }));
  const fitting = draws.filter(
    ({ pair }) => pair.length > 1 && [...primaries].every((own) => pair.includes(own)),
  );
  bestOf(fitting, ({ draw }) => draw)?.pair.forEach(take);
  return [...primaries, ...[...all.values()].filter(({ isPrimary }) => !isPrimary)];
}
