import { groupBy } from '../../../runtime/lists.ts';
import type { Content, Drop, Item, LootTable } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { sparse } from '../rows.ts';
import { type ConditionOf, neverHolds } from './conditions.ts';

const COLUMNS = 'entry item ChanceOrQuestChance groupid mincountOrRef maxcount condition_id';

type Loot = Pick<Content, Extract<keyof Content, `${string}Loot`>>;

export async function readLoot(
  { tables, leaveOut }: Sources,
  items: Map<number, Item>,
  conditionOf: ConditionOf,
): Promise<Loot> {
  /** A negative chance marks a quest's drop, and a negative least count names a table of references. */
  async function read(kind: string): Promise<LootTable[]> {
    const all = await tables.rows(`${kind}_loot_template`, COLUMNS);
    const kept = all.filter(({ item, ChanceOrQuestChance: chance, mincountOrRef: least, ...row }) => {
      const countable = least < 0 ? chance >= 0 : least > 0 && least <= row.maxcount;
      if (neverHolds(conditionOf(row.condition_id))) leaveOut('drops whose condition never holds');
      else if (least > 0 && !items.has(item)) leaveOut('drops of an unknown item');
      else if (!countable || (chance === 0 && row.groupid === 0))
        leaveOut('drops with an impossible chance or count');
      else return true;
      return false;
    });
    return [...groupBy(kept, (row) => row.entry)].map(([id, rows]) => ({
      id,
      drops: rows.map((row): Drop => {
        const reference = row.mincountOrRef < 0;
        return {
          id: reference ? -row.mincountOrRef : row.item,
          reference,
          percent: Math.abs(row.ChanceOrQuestChance),
          group: row.groupid,
          count: [reference ? row.maxcount : row.mincountOrRef, row.maxcount],
          questOnly: row.ChanceOrQuestChance < 0,
          ...sparse({ condition: conditionOf(row.condition_id) }),
        };
      }),
    }));
  }

  return {
    creatureLoot: await read('creature'),
    skinningLoot: await read('skinning'),
    pickpocketLoot: await read('pickpocketing'),
    gameObjectLoot: await read('gameobject'),
    itemLoot: await read('item'),
    disenchantLoot: await read('disenchant'),
    fishingLoot: await read('fishing'),
    referenceLoot: await read('reference'),
  };
}
