import { distance } from '../../../src/atlas/space.ts';
import { linkedWith } from '../creatures/links.ts';
import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import { bossIn, type Hazard, type Melee, type RunLog } from './run-log.ts';

/** Creatures that stand this near each other count as one pack, tied or not. */
const PACK_YARDS = 10;
/** One that comes later than this after the first was not part of the pull. */
const LATE_MS = 4000;
const OUT_OF_MANA_SHARE = 0.1;
const HAZARD_WORDS: Record<Hazard, string> = {
  lava: 'fell into lava',
  fall: 'fell to their death',
  drowning: 'drowned',
};

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const patrols = ({ spawn }: Creature): boolean => spawn.patrol.length > 0;

const arePackmates = (a: Creature, b: Creature): boolean =>
  linkedWith(a).includes(b) || (patrols(a) === patrols(b) && distance(a.spawn, b.spawn) <= PACK_YARDS);

function countPacks(foes: Creature[]): number {
  const seen = new Set<Creature>();
  let packs = 0;
  for (const first of foes) {
    if (seen.has(first)) continue;
    packs++;
    const pack = new Set([first]);
    for (const member of pack) {
      seen.add(member);
      for (const other of foes) if (arePackmates(member, other)) pack.add(other);
    }
  }
  return packs;
}

function opposition(log: RunLog, { foes }: Melee): string | undefined {
  const boss = bossIn(log);
  if (boss) {
    const others = foes.size > 1 ? `, and ${counted(foes.size - 1, 'other')}` : '';
    return `${boss.template.name}, with ${Math.ceil((100 * boss.health) / boss.maxHealth)}% left${others}`;
  }
  const packs = countPacks([...foes.keys()].filter(({ respawns }) => respawns));
  return foes.size === 0
    ? undefined
    : `${counted(foes.size, 'foe')} from ${counted(Math.max(1, packs), 'pack')}`;
}

function latecomers({ foes, startMs }: Melee): string | undefined {
  const late = [...foes]
    .filter(([foe, atMs]) => foe.respawns && atMs - startMs > LATE_MS)
    .map(([foe]) => foe);
  if (late.some(patrols)) return 'a patrol joined';
  return late.length > 0 ? `${late.length} joined late` : undefined;
}

function roleOf({ members }: RunLog, player: Player): string {
  const leads = (figure: 'healed' | 'suffered'): boolean => {
    const own = members.get(player)?.[figure] ?? 0;
    return members.size > 1 && own > 0 && [...members.values()].every((other) => other[figure] <= own);
  };
  if (leads('healed')) return 'healer';
  return leads('suffered') ? 'tank' : player.className;
}

function losses(log: RunLog, { fallen }: Melee): string[] {
  const [first] = fallen;
  const role = roleOf(log, first.player);
  const dry = fallen.find(
    ({ player, manaShare }) => manaShare < OUT_OF_MANA_SHARE && roleOf(log, player) === 'healer',
  );
  const hazards = Object.entries(HAZARD_WORDS).flatMap(([hazard, words]) => {
    const count = fallen.filter((each) => each.hazard === hazard).length;
    return count === 0 ? [] : `${count} ${words}`;
  });
  return [
    fallen.length === 1
      ? `the ${role} died alone`
      : `the ${role} died first${dry === first ? ', out of mana' : ''}`,
    ...(dry && dry !== first ? ['the healer ran out of mana'] : []),
    ...hazards,
  ];
}

/** In plain words, such as "7 foes from 3 packs; a patrol joined; the healer died first, out of mana". */
export const causeOfWipe = (log: RunLog, melee: Melee): string =>
  [opposition(log, melee), latecomers(melee), ...losses(log, melee)].filter(Boolean).join('; ');
