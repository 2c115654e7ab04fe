import {
  type Creature,
  CreatureType,
  type Drop,
  type GameObject,
  GameObjectType,
  type Item,
  ItemClass,
  type Lock,
  type LootTable,
  type Range,
} from '../../../../src/atlas/content.ts';
import { LockType } from '../../../../src/protocol/constants/game-objects.ts';
import { dataOf } from '../game-objects.ts';
import { Quality } from '../goods/item-parts.ts';
import { drop } from '../goods/loot.ts';
import { type GATHERED, idOf, type Material } from './materials.ts';

// Where raw materials come from. Nodes, locks and skills are the game's.

type Raw = keyof typeof GATHERED;

/** A herb or a vein, in the zones whose top level is within `levels`. */
export interface Resource {
  object: GameObject;
  lock: Lock;
  loot: LootTable;
  levels: Range;
  /** How many spots it takes for each that a rare one does. */
  plenty: number;
}

type NodeRow = [what: Raw, object: number, displayId: number, lock: number, skill: number, levels: Range];

const USUAL = 6;
const IS_USED_UP = 1;

function resource(
  type: number,
  row: NodeRow,
  name: string,
  uses: Range,
  drops: Drop[],
  plenty: number,
): Resource {
  const [, id, displayId, lock, skill, levels] = row;
  return {
    object: {
      id,
      name,
      displayId,
      type: GameObjectType.chest,
      data: dataOf(lock, id, 0, IS_USED_UP, ...uses),
      lock,
      loot: id,
    },
    lock: { id: lock, ways: [{ type, skill }] },
    loot: { id, drops },
    levels,
    plenty,
  };
}

const herb = (...row: NodeRow): Resource =>
  resource(
    LockType.herb,
    row,
    `Clump of ${row[0]}`,
    [1, 1],
    [drop(idOf(row[0]), 100, { count: [1, 3] })],
    USUAL,
  );

/** One with no stone is rare. */
function vein(stone: Raw | undefined, ...row: NodeRow): Resource {
  const drops = [drop(idOf(row[0]), 100), ...(stone ? [drop(idOf(stone), 50, { count: [1, 3] })] : [])];
  return resource(
    LockType.mine,
    row,
    `Seam of ${row[0].replace('Ore', '')}`,
    [2, 4],
    drops,
    stone ? USUAL : 1,
  );
}

export const HERBS = [
  herb('daisy', 1618, 269, 29, 0, [1, 15]),
  herb('sorrel', 1617, 270, 29, 0, [1, 15]),
  herb('burdock', 1619, 414, 30, 15, [1, 15]),
  herb('mallow', 1620, 268, 9, 50, [10, 21]),
  herb('bramble', 1621, 271, 31, 70, [10, 27]),
  herb('cress', 2045, 700, 519, 85, [16, 33]),
  herb('comfrey', 1622, 358, 11, 100, [16, 27]),
  herb('thrift', 1623, 371, 32, 115, [22, 39]),
  herb('foxglove', 1624, 320, 45, 125, [22, 39]),
  herb('valerian', 2041, 677, 27, 150, [22, 39]),
  herb('gorse', 2046, 698, 521, 170, [28, 45]),
  herb('fennel', 2043, 701, 49, 185, [28, 51]),
  herb('tansy', 142142, 2315, 441, 230, [40, 57]),
  herb('eyebright', 142143, 2311, 442, 235, [40, 51]),
  herb('henbane', 142145, 2313, 444, 250, [46, 57]),
  herb('ginger', 176583, 4652, 1119, 260, [46, 70]),
  herb('poppy', 176584, 4635, 1120, 270, [52, 70]),
  herb('edelweiss', 176586, 4633, 1121, 280, [52, 70]),
  herb('hemlock', 176587, 4632, 1122, 285, [52, 70]),
];

export const VEINS = [
  vein('chalk', 'copperOre', 1731, 310, 38, 0, [1, 21]),
  vein('shale', 'tinOre', 1732, 315, 39, 65, [10, 27]),
  vein(undefined, 'silverOre', 1733, 314, 40, 75, [16, 33]),
  vein('slate', 'ironOre', 1735, 312, 41, 125, [22, 39]),
  vein(undefined, 'goldOre', 1734, 311, 42, 155, [28, 45]),
  vein('granite', 'cobaltOre', 2040, 313, 379, 175, [34, 57]),
  vein(undefined, 'electrumOre', 2047, 314, 380, 230, [40, 70]),
  vein('basalt', 'wolframOre', 324, 3951, 400, 245, [46, 70]),
];

type Shares = Partial<Record<Material, number>>;
/** Rows in rising order, each from a level. */
type Bands = [from: number, shares: Shares][];

const oneOf = (id: number, shares: Shares, count: Range = [1, 1]): LootTable => ({
  id,
  drops: Object.entries(shares).map(([what, percent]) =>
    drop(idOf(what as Material), percent, { group: 1, count }),
  ),
});

const bandAt = (bands: [from: number, ...unknown[]][], level: number): number =>
  bands.findLastIndex(([from]) => from <= level);

const HIDES: Bands = [
  [1, { offcuts: 90, kidskin: 10 }],
  [5, { offcuts: 40, kidskin: 60 }],
  [12, { offcuts: 10, kidskin: 90 }],
  [17, { kidskin: 55, buckskin: 45 }],
  [23, { kidskin: 15, buckskin: 85 }],
  [28, { buckskin: 45, oxhide: 55 }],
  [35, { oxhide: 75, cordovan: 25 }],
  [41, { oxhide: 20, cordovan: 80 }],
  [47, { cordovan: 55, shagreen: 45 }],
  [54, { cordovan: 15, shagreen: 85 }],
];
export const SKINNING_LOOT = HIDES.map(([, shares], i) => oneOf(i + 1, shares));

const SPIDERS = 3;
/** A beast that leaves loot has a hide, unless it is a spider. */
export const hideOf = ({ type, family, loot, level }: Creature): number | undefined =>
  type === CreatureType.beast && loot !== 0 && family !== SPIDERS ? bandAt(HIDES, level[0]) + 1 : undefined;

const MEATS: Bands = [
  [1, { scrag: 20, chop: 20 }],
  [11, { shank: 40 }],
  [19, { brisket: 40 }],
  [27, { rump: 40 }],
  [35, { haunch: 40 }],
  [44, { sirloin: 20 }],
];
export const meatAt = (level: number): Drop[] => oneOf(0, MEATS[bandAt(MEATS, level)][1]).drops;

/** By a zone's top level. A catch is sure with 95 more skill than the water asks. */
const WATERS: [from: number, skill: number, fish: Shares][] = [
  [1, -70, { minnow: 65, roach: 35 }],
  [10, -20, { minnow: 25, roach: 50, tench: 25 }],
  [22, 55, { roach: 35, tench: 65 }],
  [28, 130, { tench: 35, grayling: 65 }],
  [40, 205, { grayling: 15, bream: 30, pike: 30, sturgeon: 25 }],
];

export function watersOf(area: number, level: number): { skill: number; loot: LootTable } {
  const [, skill, fish] = WATERS[bandAt(WATERS, level)];
  return { skill, loot: oneOf(area, fish) };
}

/** From an item level. Armour mostly gives powder, and a weapon the other. */
const ESSENCES: [from: number, powder: Material, count: Range, essence: Material][] = [
  [1, 'dullPowder', [1, 2], 'faintSpark'],
  [16, 'dullPowder', [2, 3], 'faintFlame'],
  [21, 'dullPowder', [4, 6], 'paleSpark'],
  [26, 'palePowder', [1, 2], 'paleFlame'],
  [31, 'palePowder', [2, 5], 'brightSpark'],
  [36, 'brightPowder', [1, 2], 'brightFlame'],
  [41, 'brightPowder', [2, 5], 'shiningSpark'],
  [46, 'shiningPowder', [1, 2], 'shiningFlame'],
  [51, 'shiningPowder', [2, 5], 'blazingSpark'],
  [56, 'blazingPowder', [1, 2], 'blazingFlame'],
  [61, 'blazingPowder', [2, 5], 'blazingFlame'],
];
const REMAINS = [
  { itemClass: ItemClass.armor, firstId: 1, powderPercent: 80 },
  { itemClass: ItemClass.weapon, firstId: 21, powderPercent: 20 },
];

export const DISENCHANT_LOOT = REMAINS.flatMap(({ firstId, powderPercent }) =>
  ESSENCES.map(
    ([, powder, count, essence], i): LootTable => ({
      id: firstId + i,
      drops: [
        drop(idOf(powder), powderPercent, { group: 1, count }),
        drop(idOf(essence), 100 - powderPercent, { group: 1, count: [1, 2] }),
      ],
    }),
  ),
);

export function remainsOf({ class: own, quality, level }: Item): number | undefined {
  const kind = REMAINS.find(({ itemClass }) => itemClass === own);
  return kind && quality >= Quality.uncommon ? kind.firstId + bandAt(ESSENCES, level) : undefined;
}
