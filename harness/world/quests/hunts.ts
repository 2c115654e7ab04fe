import {
  type Creature,
  CreatureRank,
  type Drop,
  GameObjectType,
  ItemClass,
  type QuestObjective,
  type Range,
} from '../../../src/atlas/content.ts';
import { chance, integerBetween, pick } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { drop } from '../content/goods/loot.ts';
import { contact, type Desk, type Draft, type Recipe } from './desk.ts';
import { KILL_COUNTS, TOP_QUEST_LEVEL } from './figures.ts';
import { type Breed, breedOf } from './library.ts';
import { EPITHETS, FORENAMES, KEEPSAKES } from './words.ts';

/** With fewer, a quest would be mostly a wait. */
const FEWEST_SPAWNS = 5;
const KILLS_PER_SPAWN = 1.5;
const KILLS_FOR_DROPS: Range = [12, 20];
const LEAST_PERCENT = 25;
const MOST_DROPS = 12;
const NAMED_RESPAWN_SECONDS: Range = [300, 420];
const SLOW_RESPAWN_SECONDS: Range = [1200, 1800];
/** On the way in and out. */
const KILLS_AROUND_A_LAIR = 4;
const ELITE_QUEST = 1;

interface Prey extends Breed {
  creature: Creature;
  spawns: number;
  /** By the zone's quests so far. */
  asked: number;
}

const censusOf = remembered(({ zone, library }: Desk): Prey[] => {
  const found = new Map<number, Prey>();
  for (const { entry } of zone.spawns) {
    const [breed, creature] = [breedOf(entry), library.creatures.get(entry)];
    if (!breed || creature?.rank !== CreatureRank.normal) continue;
    const prey = found.get(entry) ?? { ...breed, creature, spawns: 0, asked: 0 };
    found.set(entry, { ...prey, spawns: prey.spawns + 1 });
  }
  return [...found.values()].filter(({ spawns }) => spawns >= FEWEST_SPAWNS);
});

/** Of the quest's level or one below if it can be, and asked for least often. */
function choosePrey(desk: Desk, level: number, allows: (prey: Prey) => boolean = () => true): Prey {
  const misfitOf = (prey: Prey): number =>
    (allows(prey) ? 0 : 1000) +
    prey.asked +
    3 * Math.max(2 * (prey.level - level), level - 1 - prey.level, 0);
  const least = Math.min(...censusOf(desk).map(misfitOf));
  const prey = pick(
    desk.random,
    censusOf(desk).filter((each) => misfitOf(each) === least),
  );
  prey.asked++;
  return prey;
}

const atMost = (kills: number, { spawns }: Prey): number =>
  Math.min(kills, Math.floor(KILLS_PER_SPAWN * spawns));

export const slay = (id: number, count: number, slot = 0): QuestObjective => ({
  kind: 'creature',
  id,
  count,
  slot,
});

function trophies(desk: Desk, prey: Prey, wantedKills: number): { objective: QuestObjective; kills: number } {
  const { id, percent } = desk.library.trophyOf(prey);
  const count = Math.max(3, Math.min(MOST_DROPS, Math.round((atMost(wantedKills, prey) * percent) / 100)));
  return { objective: { kind: 'item', id, count }, kills: (100 * count) / percent };
}

export const kill: Recipe = (desk, level) => {
  const prey = choosePrey(desk, level);
  const kills = atMost(pick(desk.random, KILL_COUNTS), prey);
  const name = desk.title('kill', prey.creature.name);
  return { name, objectives: [slay(prey.creature.id, kills)], size: 'ordinary', kills };
};

/** Two kinds to kill, and at times something to bring from the first. */
export const sweep: Recipe = (desk, level) => {
  const first = choosePrey(desk, level);
  const both = [...new Set([first, choosePrey(desk, level, (prey) => prey !== first)])];
  const counts = both.map((prey) => atMost(integerBetween(desk.random, 5, 8), prey));
  const objectives = both.map((prey, slot) => slay(prey.creature.id, counts[slot], slot));
  if (chance(desk.random, 0.4)) objectives.push(trophies(desk, first, counts[0]).objective);
  const kills = counts.reduce((sum, count) => sum + count);
  return { name: desk.title('sweep', desk.placeName()), objectives, size: 'ordinary', kills };
};

export const collect: Recipe = (desk, level) => {
  const prey = choosePrey(desk, level);
  const { objective, kills } = trophies(desk, prey, integerBetween(desk.random, ...KILLS_FOR_DROPS));
  const name = desk.library.items.get(desk.library.trophyOf(prey).id)?.name as string;
  return { name: desk.title('collect', name), objectives: [objective], size: 'ordinary', kills };
};

/** Cloth or meat, which drops for anybody and which a character would otherwise sell. */
export const supplies: Recipe = (desk, level, id) => {
  const { library } = desk;
  const goodsOf = ({ creature }: Prey): Drop | undefined =>
    library
      .dropsOf(creature)
      .find(
        (each) =>
          !each.reference &&
          each.percent >= LEAST_PERCENT &&
          library.items.get(each.id)?.class === ItemClass.tradeGoods,
      );
  const goods = goodsOf(choosePrey(desk, level, (prey) => goodsOf(prey) !== undefined));
  if (!goods) return collect(desk, level, id);
  const count = integerBetween(desk.random, 4, 6);
  return {
    name: desk.title('gather', library.items.get(goods.id)?.name as string),
    objectives: [{ kind: 'item', id: goods.id, count }],
    size: 'ordinary',
    kills: (200 * count) / (goods.percent * (goods.count[0] + goods.count[1])),
  };
};

/** One of a kind that lives here, under a name of its own and with these drops besides. */
function outlaw(desk: Desk, level: number, name: string, drops: Drop[], respawnSeconds: Range): number {
  const { library } = desk;
  const { tameable: _, ...stock } = choosePrey(
    desk,
    level,
    ({ creature }) => creature.aggroYards > 0,
  ).creature;
  const id = desk.nextId('creature');
  const tactics = library.tactics.get(stock.id);
  if (tactics) library.added.creatureTactics.push({ ...tactics, id });
  library.added.creatureLoot.push({ id, drops: [...library.dropsOf(stock), ...drops] });
  const lair = desk.spot({ level: level - 1, safe: false });
  return desk.settle({ ...stock, id, name, loot: id }, [lair], { respawnSeconds });
}

const outlawName = (desk: Desk): string => `${desk.word(FORENAMES)} the ${desk.word(EPITHETS)}`;

/** It also carries something that starts another quest. */
export const named: Recipe = (desk, level) => {
  const [name, keepsake] = [outlawName(desk), desk.word(KEEPSAKES)];
  const id = desk.nextId('quest');
  const found = desk.item(keepsake, { startsQuest: id, stackSize: 1, maxCount: 1 });
  const offshoot: Draft = {
    id,
    name: `The ${desk.title('plain', keepsake)}`,
    givers: contact(found, 'item'),
    givenItem: { id: found, count: 1 },
    objectives: [{ kind: 'item', id: found, count: 1 }],
    size: 'light',
    isChancy: true,
  };
  return {
    name: desk.title('named', name),
    objectives: [slay(outlaw(desk, level, name, [drop(found, 100)], NAMED_RESPAWN_SECONDS), 1)],
    size: 'ordinary',
    kills: KILLS_AROUND_A_LAIR,
    offshoot,
  };
};

const boardOf = remembered((desk: Desk): number =>
  desk.object([desk.lot.townSpot()], () => ({ name: 'Notice board', type: GameObjectType.questGiver })),
);

/** Posted on the town's board, for one who is long in coming back. */
export const bounty: Recipe = (desk, level) => {
  const name = outlawName(desk);
  const proof = desk.item(`Token of ${name}`, { stackSize: 1, maxCount: 1 });
  outlaw(desk, level, name, [drop(proof, 100, { questOnly: true })], SLOW_RESPAWN_SECONDS);
  return {
    name: desk.title('named', name),
    givers: contact(boardOf(desk), 'gameObject'),
    objectives: [{ kind: 'item', id: proof, count: 1 }],
    size: 'hard',
    kills: KILLS_AROUND_A_LAIR,
    isChancy: true,
  };
};

/** One for each of the zone's elites. */
export function eliteHunts(desk: Desk): Draft[] {
  const residents = new Set(desk.zone.spawns.map(({ entry }) => desk.library.creatures.get(entry)));
  return [...residents].flatMap((elite): Draft[] =>
    elite?.rank === CreatureRank.elite
      ? [
          {
            name: desk.title('named', `The ${elite.name}`),
            level: Math.min(elite.level[1], TOP_QUEST_LEVEL),
            givers: contact(boardOf(desk), 'gameObject'),
            objectives: [slay(elite.id, 1)],
            type: ELITE_QUEST,
            players: 3,
            size: 'heroic',
            isChancy: true,
          },
        ]
      : [],
  );
}
