import type { Profile } from '../../../profiles/profile.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { ClassId } from '../../atlas/classes.ts';
import { allows, POINTS_PER_ROW, type Talent } from '../../atlas/content.ts';
import { remembered } from '../../runtime/remembered.ts';
import { bestOf, sumOf } from './scores.ts';

const LEVELS_WITHOUT_TALENTS = 9;

interface TalentPoint {
  talent: Talent;
  /** From 0. */
  rank: number;
}

const treesIn = remembered((atlas: Atlas) =>
  remembered((profile: Profile) => {
    const all = atlas.table('talents').filter(({ classes }) => allows(classes, ClassId[profile.class]));
    const wishes = profile.talents.flatMap((spell) => all.find(({ ranks }) => ranks[0] === spell) ?? []);
    return { all, wishes };
  }),
);

/**
 * Where the next point goes: to the first wish of the profile that is still open. If that is out of reach, as it is
 * when the atlas lacks an earlier one or points were spent otherwise, the point goes towards unlocking it.
 */
export function nextTalent(
  atlas: Atlas,
  profile: Profile,
  known: ReadonlySet<number>,
  isRefused: (talent: Talent) => boolean = () => false,
): TalentPoint | undefined {
  const { all, wishes } = treesIn(atlas)(profile);
  const pointsIn = ({ ranks }: Talent): number => ranks.findLastIndex((spell) => known.has(spell)) + 1;
  const spent = [0, 1, 2].map((tree) =>
    sumOf(all, (talent) => (talent.tree === tree ? pointsIn(talent) : 0)),
  );
  const lacks = ({ requires }: Talent): Talent | undefined =>
    requires && all.find((other) => other.id === requires.talent && pointsIn(other) < requires.points);
  const isPossible = (talent: Talent): boolean =>
    pointsIn(talent) < talent.ranks.length &&
    !isRefused(talent) &&
    (!talent.requiredSpell || known.has(talent.requiredSpell));
  const isOpen = (talent: Talent): boolean =>
    isPossible(talent) && spent[talent.tree] >= POINTS_PER_ROW * talent.row && !lacks(talent);
  const anyIn = (tree: number): Talent | undefined =>
    [...wishes, ...all].find((talent) => talent.tree === tree && isOpen(talent));
  const towards = (talent: Talent): Talent | undefined => {
    if (isOpen(talent)) return talent;
    if (!isPossible(talent)) return undefined;
    const first = lacks(talent);
    return first ? towards(first) : anyIn(talent.tree);
  };

  const wished = new Map<Talent, number>();
  for (const wish of wishes) {
    wished.set(wish, (wished.get(wish) ?? 0) + 1);
    const talent = pointsIn(wish) < (wished.get(wish) as number) && towards(wish);
    if (talent) return { talent, rank: pointsIn(talent) };
  }
  const spare = wishes.length > 0 && bestOf(all.filter(isOpen), ({ tree }) => spent[tree]);
  return spare ? { talent: spare, rank: pointsIn(spare) } : undefined;
}

/** The spell of each talent that a profile has at a level, at the rank that it has. */
export function talentsAt(atlas: Atlas, profile: Profile, level: number): number[] {
  const classId = ClassId[profile.class];
  // A few talents ask for a spell of the class.
  const taught = new Set([
    ...atlas.table('origins').flatMap((origin) => (origin.class === classId ? origin.spells : [])),
    ...atlas
      .table('lessons')
      .flatMap((lesson) => (lesson.class === classId && lesson.level <= level ? lesson.spell : [])),
  ]);
  const known = new Set(taught);
  for (let points = level - LEVELS_WITHOUT_TALENTS; points > 0; points--) {
    const point = nextTalent(atlas, profile, known);
    if (!point) break;
    known.delete(point.talent.ranks[point.rank - 1]);
    known.add(point.talent.ranks[point.rank]);
  }
  return [...known].filter((spell) => !taught.has(spell));
}
