import {
  type Content,
  type Creature,
  CreatureRank,
  type CreatureTactics,
  type LootTable,
  type Range,
} from '../../../src/atlas/content.ts';
import type { Spell } from '../../../src/atlas/spells.ts';
import { pick, type Random } from '../../../src/runtime/random.ts';
import { oneOfEachId } from '../tables.ts';
import { creature, MIGHTS } from './creature-figures.ts';
import { creatureId, ELITE, KINDS } from './creature-ids.ts';
import { castOf, creatureSpell } from './creature-spells.ts';
import { Faction } from './factions.ts';
import { lootOf, purseAt } from './goods/loot.ts';
import { placeName } from './names.ts';
import { NATURES, type Nature } from './natures.ts';
import { TOP_CAMP_LEVEL } from './stages.ts';

export * from './creature-ids.ts';

/** A new character has nothing with which to stop a runner. */
const FLEEING = { fromLevel: 8, percent: 15 };
const START_ELITE_LEVEL = 12;

interface Breed {
  creature: Creature;
  tactics: CreatureTactics;
  loot: LootTable;
  spells: Spell[];
}

function breed(random: Random, id: number, nature: Nature, level: number): Breed {
  const { nouns, spoils, traits, might = 'warrior', tricks = [], flees } = nature;
  const levels: Range = [level, spoils === 'folk' && level > 1 ? level + 1 : level];
  const spells = tricks.map((trick) => creatureSpell(trick, level));
  const loot = lootOf(spoils, level, traits.rank === CreatureRank.elite);
  const own: Partial<Creature> = {
    factionTemplate: traits.aggroYards ? Faction.monster : Faction.neutral,
    spells: spells.map((spell) => spell.id),
    loot: loot.id,
    ...(spoils === 'folk' && { copper: purseAt(level) }),
    ...traits,
  };
  return {
    creature: creature(id, `${placeName(random)} ${pick(random, nouns)}`, levels, own, MIGHTS[might](level)),
    tactics: {
      id,
      casts: spells.map(castOf),
      ...(flees && level >= FLEEING.fromLevel && { fleesAtPercent: FLEEING.percent }),
    },
    loot,
    spells,
  };
}

/** Every kind of prey at every level that it is found at, whether or not a camp of this world has it. */
export function bestiary(
  random: Random,
): Pick<Content, 'creatures' | 'creatureLoot' | 'creatureTactics' | 'spells'> {
  const breeds = [
    breed(random, ELITE, NATURES.brute, START_ELITE_LEVEL),
    ...KINDS.flatMap((kind) => {
      const { from, to = TOP_CAMP_LEVEL } = NATURES[kind];
      return Array.from({ length: to - from + 1 }, (_, i) =>
        breed(random, creatureId(kind, from + i), NATURES[kind], from + i),
      );
    }),
  ];
  return {
    creatures: breeds.map((each) => each.creature),
    creatureLoot: oneOfEachId(breeds.map(({ loot }) => loot)),
    creatureTactics: breeds
      .map(({ tactics }) => tactics)
      .filter(({ casts, fleesAtPercent }) => casts.length > 0 || fleesAtPercent),
    spells: oneOfEachId(breeds.flatMap(({ spells }) => spells)),
  };
}
