import { type Item, ItemClass } from '../../../../src/atlas/content.ts';
import { ProfessionSkill } from '../../../../src/atlas/professions.ts';
import { item, priced, Slot, soldFor } from '../goods/item-parts.ts';

// What professions work with, under the game's ids and at about its prices.

const WeaponKind = { tool: 14, pole: 20 } as const;
export const POLES = 1 << WeaponKind.pole;

/** No vendor has it. */
const found = (id: number, name: string, level: number, sellCopper: number, stackSize = 20): Item =>
  item(id, name, ItemClass.tradeGoods, { level, stackSize, ...priced(sellCopper) });

const sold = (id: number, name: string, copper: number, lot = 1): Item =>
  item(id, name, ItemClass.tradeGoods, { stackSize: 20, ...soldFor(copper, lot) });

const ore = (id: number, name: string, level: number, copper: number): Item =>
  found(id, name, level, copper, 10);
const part = ore;

const flesh =
  (petFood: number) =>
  (id: number, name: string, level: number, copper: number): Item => ({
    ...found(id, name, level, copper),
    petFood,
  });
const [meat, fish] = [flesh(1), flesh(2)];

const tool = (id: number, name: string, copper: number, more: Partial<Item> = {}): Item =>
  item(id, name, ItemClass.weapon, {
    subclass: WeaponKind.tool,
    inventoryType: Slot.mainHand,
    damage: [1, 3],
    swingMs: 2000,
    ...soldFor(copper),
    ...more,
  });

const rod = (id: number, name: string, level: number, sellCopper: number): Item => ({
  ...found(id, name, level, sellCopper, 1),
  maxCount: 1,
  binds: 'onPickup',
});

/** Every town's supplier has these. */
export const SUPPLIES = {
  pick: tool(2901, 'Pickaxe', 81),
  knife: tool(7005, 'Flaying knife', 82),
  hammer: tool(5956, 'Forge hammer', 18),
  pole: tool(6256, 'Angling rod', 23, {
    subclass: WeaponKind.pole,
    inventoryType: Slot.twoHands,
    swingMs: 3000,
    requiredSkill: { id: ProfessionSkill.fishing, level: 1 },
  }),
  tinderbox: { ...sold(4471, 'Tinderbox', 135), stackSize: 1 },
  wood: sold(4470, 'Firewood', 38),
  yarn: sold(2320, 'Yarn', 10),
  twine: sold(2321, 'Twine', 100),
  floss: sold(4291, 'Floss', 500),
  cord: sold(8343, 'Cord', 2000),
  goldThread: sold(14341, 'Gold thread', 5000),
  redDye: sold(2604, 'Madder', 50),
  greenDye: sold(2605, 'Verdigris', 100),
  blueDye: sold(6260, 'Woad', 50),
  greyDye: sold(4340, 'Oak gall', 350),
  blackDye: sold(2325, 'Lampblack', 1000),
  clayFlask: sold(3371, 'Clay flask', 20, 5),
  pewterFlask: sold(3372, 'Pewter flask', 200, 5),
  glassFlask: sold(8925, 'Glass flask', 2500, 5),
  lime: sold(2880, 'Lime', 100),
  borax: sold(3466, 'Borax', 2000),
  coke: sold(3857, 'Coke', 500),
  pineButt: sold(4399, 'Pine butt', 200),
  oakButt: sold(4400, 'Oak butt', 2000),
  parsley: sold(2678, 'Parsley', 10, 5),
  pepper: sold(2692, 'Pepper', 40, 5),
  saffron: sold(3713, 'Saffron', 160, 5),
  copperStave: sold(6217, 'Copper stave', 124),
  silverStave: sold(6338, 'Silver stave', 500),
  goldStave: sold(11128, 'Gold stave', 2000),
  electrumStave: sold(11144, 'Electrum stave', 4000),
};

/** What an enchanter needs for a first rod. A supplier has a few. */
export const SCARCE_SUPPLIES = {
  dullPowder: { ...sold(10940, 'Dull powder', 800), sellCopper: 0 },
  faintSpark: { ...sold(10938, 'Faint spark', 800), sellCopper: 0 },
};

export const GATHERED = {
  daisy: found(2447, 'Daisy', 5, 10),
  sorrel: found(765, 'Sorrel', 5, 10),
  burdock: found(2449, 'Burdock', 5, 20),
  mallow: found(785, 'Mallow', 10, 20),
  bramble: found(2450, 'Bramble', 15, 25),
  cress: found(3820, 'Cress', 17, 100),
  comfrey: found(2453, 'Comfrey', 20, 25),
  thrift: found(3355, 'Thrift', 23, 50),
  foxglove: found(3356, 'Foxglove', 24, 30),
  valerian: found(3357, 'Valerian', 30, 75),
  gorse: found(3821, 'Gorse', 34, 150),
  fennel: found(3358, 'Fennel', 37, 175),
  tansy: found(8838, 'Tansy', 46, 60),
  eyebright: found(8839, 'Eyebright', 47, 375),
  henbane: found(8846, 'Henbane', 50, 250),
  ginger: found(13464, 'Ginger', 52, 100),
  poppy: found(13463, 'Poppy', 54, 100),
  edelweiss: found(13465, 'Edelweiss', 56, 150),
  hemlock: found(13466, 'Hemlock', 57, 100),
  copperOre: ore(2770, 'Raw copper', 10, 5),
  tinOre: ore(2771, 'Raw tin', 20, 25),
  silverOre: ore(2775, 'Raw silver', 20, 75),
  ironOre: ore(2772, 'Raw iron', 30, 150),
  goldOre: ore(2776, 'Raw gold', 30, 500),
  cobaltOre: ore(3858, 'Raw cobalt', 40, 250),
  electrumOre: ore(7911, 'Raw electrum', 40, 500),
  wolframOre: ore(10620, 'Raw wolfram', 50, 250),
  chalk: found(2835, 'Chalk', 5, 2),
  shale: found(2836, 'Shale', 15, 15),
  slate: found(2838, 'Slate', 25, 60),
  granite: found(7912, 'Granite', 35, 100),
  basalt: found(12365, 'Basalt', 45, 250),
  offcuts: found(2934, 'Offcuts', 5, 7),
  kidskin: found(2318, 'Kidskin', 10, 15),
  buckskin: found(2319, 'Buckskin', 20, 50),
  oxhide: found(4234, 'Oxhide', 30, 150),
  cordovan: found(4304, 'Cordovan', 40, 300),
  shagreen: found(8170, 'Shagreen', 50, 500),
  scrag: meat(2672, 'Scrag', 5, 4),
  chop: meat(769, 'Chop', 5, 3),
  shank: meat(3173, 'Shank', 15, 15),
  brisket: meat(1015, 'Brisket', 20, 24),
  rump: meat(3731, 'Rump', 25, 55),
  haunch: meat(12184, 'Haunch', 35, 87),
  sirloin: meat(12208, 'Sirloin', 45, 150),
  minnow: fish(6291, 'Minnow', 5, 1),
  roach: fish(6289, 'Roach', 15, 1),
  tench: fish(6308, 'Tench', 25, 2),
  grayling: fish(8365, 'Grayling', 35, 4),
  bream: fish(4603, 'Bream', 45, 4),
  pike: fish(13758, 'Pike', 45, 4),
  sturgeon: fish(13760, 'Sturgeon', 45, 10),
  palePowder: found(11083, 'Pale powder', 25, 0),
  brightPowder: found(11137, 'Bright powder', 35, 0),
  shiningPowder: found(11176, 'Shining powder', 45, 0),
  blazingPowder: found(16204, 'Blazing powder', 55, 0),
  faintFlame: part(10939, 'Faint flame', 15, 0),
  paleSpark: part(10998, 'Pale spark', 20, 0),
  paleFlame: part(11082, 'Pale flame', 25, 0),
  brightSpark: part(11134, 'Bright spark', 30, 0),
  brightFlame: part(11135, 'Bright flame', 35, 0),
  shiningSpark: part(11174, 'Shining spark', 40, 0),
  shiningFlame: part(11175, 'Shining flame', 45, 0),
  blazingSpark: part(16202, 'Blazing spark', 50, 0),
  blazingFlame: part(16203, 'Blazing flame', 55, 0),
};

/** Made only to make something else. */
const WORKED = {
  copper: found(2840, 'Copper ingot', 10, 10),
  tin: found(3576, 'Tin ingot', 20, 35),
  bronze: found(2841, 'Bronze ingot', 20, 50),
  silver: found(2842, 'Silver ingot', 20, 100),
  iron: found(3575, 'Iron ingot', 30, 200),
  gold: found(3577, 'Gold ingot', 30, 600),
  steel: found(3859, 'Steel ingot', 35, 60),
  cobalt: found(3860, 'Cobalt ingot', 40, 400),
  electrum: found(6037, 'Electrum ingot', 50, 1250),
  wolfram: found(12359, 'Wolfram ingot', 50, 600),
  chalkHone: found(3470, 'Chalk hone', 10, 5),
  shaleHone: found(3478, 'Shale hone', 20, 10),
  slateHone: found(3486, 'Slate hone', 25, 100),
  graniteHone: found(7966, 'Granite hone', 35, 200),
  basaltHone: found(12644, 'Basalt hone', 45, 200),
  sackclothRoll: part(2996, 'Roll of sackcloth', 10, 40),
  fleeceRoll: part(2997, 'Roll of fleece', 20, 100),
  satinRoll: part(4305, 'Roll of satin', 35, 600),
  damaskRoll: part(4339, 'Roll of damask', 45, 1250),
  brocadeRoll: part(14048, 'Roll of brocade', 55, 2000),
  chalkCharge: found(4357, 'Chalk charge', 5, 4),
  shaleCharge: found(4364, 'Shale charge', 15, 12),
  slateCharge: found(4377, 'Slate charge', 25, 150),
  graniteCharge: found(10505, 'Granite charge', 35, 250),
  basaltCharge: found(15992, 'Basalt charge', 50, 250),
  rivets: part(4359, 'Rivets', 8, 12),
  copperPipe: part(4361, 'Copper pipe', 10, 120),
  bronzePipe: part(4371, 'Bronze pipe', 21, 200),
  cobaltPipe: part(10559, 'Cobalt pipe', 39, 750),
  wolframPipe: part(16000, 'Wolfram pipe', 55, 3750),
  fuse: part(4404, 'Silver fuse', 18, 25),
  cog: part(4375, 'Bronze cog', 25, 115),
  brace: part(4387, 'Iron brace', 32, 400),
  primer: part(10560, 'Primer', 40, 1000),
  shell: part(10561, 'Cobalt shell', 43, 1000),
  ratchet: part(15994, 'Wolfram ratchet', 52, 2500),
  wrench: tool(6219, 'Wrench', 720),
  copperRod: rod(6218, 'Copper wand of the craft', 5, 24),
  silverRod: rod(6339, 'Silver wand of the craft', 20, 24),
  goldRod: rod(11130, 'Gold wand of the craft', 30, 500),
  electrumRod: rod(11145, 'Electrum wand of the craft', 40, 1250),
};

/** Cloth and a potion are among the world's other goods. */
const OTHERS = { sackcloth: 2589, fleece: 2592, satin: 4306, damask: 4338, brocade: 14047, draught: 118 };
const OWN = { ...SUPPLIES, ...SCARCE_SUPPLIES, ...GATHERED, ...WORKED };

export type Material = keyof typeof OWN | keyof typeof OTHERS;
export const MATERIALS: Item[] = Object.values(OWN);

const IDS = { ...OTHERS, ...Object.fromEntries(Object.entries(OWN).map(([key, { id }]) => [key, id])) };
export const idOf = (material: Material): number => (IDS as Record<Material, number>)[material];
