import {
  type Content,
  type Creature,
  type CreatureTactics,
  type Drop,
  emptyContent,
  type Item,
  ItemClass,
  type LootTable,
} from '../../../src/atlas/content.ts';
import { byId } from '../../../src/atlas/import/rows.ts';
import { pick, seededRandom } from '../../../src/runtime/random.ts';
import { creatureId, KINDS, type Kind } from '../content/creature-ids.ts';
import { item } from '../content/goods/item-parts.ts';
import { drop } from '../content/goods/loot.ts';
import { TOP_CAMP_LEVEL } from '../content/stages.ts';
import { withRows } from '../tables.ts';
import { DROP_PERCENTS } from './figures.ts';
import { FIRST_TROPHY } from './ids.ts';
import { TROPHIES } from './words.ts';

const TROPHY_IDS_PER_KIND = 100;
const QUEST_STACK = 20;

export interface Breed {
  kind: Kind;
  level: number;
}

const BREEDS = new Map(
  KINDS.flatMap((kind) =>
    Array.from({ length: TOP_CAMP_LEVEL }, (_, i): [number, Breed] => [
      creatureId(kind, i + 1),
      { kind, level: i + 1 },
    ]),
  ),
);

export const breedOf = (entry: number): Breed | undefined => BREEDS.get(entry);

export const questItem = (id: number, name: string, more: Partial<Item> = {}): Item =>
  item(id, name, ItemClass.quest, { binds: 'quest', stackSize: QUEST_STACK, ...more });

/** What the quests of all zones draw on, and the rows that they add. */
export class Library {
  readonly added = emptyContent();
  readonly creatures: Map<number, Creature>;
  readonly items: Map<number, Item>;
  readonly tactics: Map<number, CreatureTactics>;
  readonly #loot: Map<number, LootTable>;
  readonly #trophies = new Map<number, Drop[]>();

  constructor(
    readonly content: Content,
    readonly worldSeed: number,
  ) {
    this.creatures = byId(content.creatures);
    this.items = byId(content.items);
    this.tactics = byId(content.creatureTactics);
    this.#loot = byId(content.creatureLoot);
  }

  dropsOf({ loot }: Creature): Drop[] {
    return this.#loot.get(loot)?.drops ?? [];
  }

  /** Adds an item unless another zone has. */
  share(shared: Item): number {
    if (!this.items.has(shared.id)) this.added.items.push(shared);
    this.items.set(shared.id, shared);
    return shared.id;
  }

  /**
   * What a breed, and its kind of the level below and above, drop for a quest. Zones share it, so that a loot table
   * does not grow with the world.
   */
  trophyOf({ kind, level }: Breed): Drop {
    const id = FIRST_TROPHY + TROPHY_IDS_PER_KIND * KINDS.indexOf(kind) + level;
    const percent = pick(seededRandom(this.worldSeed, 'trophy', id), DROP_PERCENTS);
    const trophy = drop(id, percent, { questOnly: true });
    if (this.items.has(id)) return trophy;
    const [home] = (this.creatures.get(creatureId(kind, level)) as Creature).name.split(' ');
    this.share(questItem(id, `${home} ${TROPHIES[kind]}`));
    for (const entry of [level - 1, level, level + 1].map((each) => creatureId(kind, each)))
      this.#trophies.set(entry, [...(this.#trophies.get(entry) ?? []), trophy]);
    return trophy;
  }

  /** The world with all that was added. A creature that drops a trophy gets a loot table of its own. */
  merged(): Content {
    const { creatures, creatureLoot } = this.content;
    const bearers = creatures.filter(({ id }) => this.#trophies.has(id));
    const changed = creatures.map((each) =>
      this.#trophies.has(each.id) ? { ...each, loot: each.id } : each,
    );
    const used = new Set(changed.map(({ loot }) => loot));
    const own = bearers.map((each) => ({
      id: each.id,
      drops: [...this.dropsOf(each), ...(this.#trophies.get(each.id) ?? [])],
    }));
    const loot = [...creatureLoot.filter(({ id }) => used.has(id)), ...own];
    return withRows({ ...this.content, creatures: changed, creatureLoot: loot }, [this.added]);
  }
}
