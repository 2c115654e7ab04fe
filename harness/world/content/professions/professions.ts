import {
  type Content,
  CreatureType,
  type Range,
  type Spawn,
  type SpawnPool,
} from '../../../../src/atlas/content.ts';
import { pick, type Random, seededRandom } from '../../../../src/runtime/random.ts';
import { type Lot, lotOf } from '../../lots.ts';
import { oneOfEachId } from '../../tables.ts';
import type { Addition, Zone } from '../../zones.ts';
import { GOODS } from '../goods/goods.ts';
import { BANDAGED } from './curricula.ts';
import { MATERIALS } from './materials.ts';
import {
  DISENCHANT_LOOT,
  HERBS,
  hideOf,
  meatAt,
  type Resource,
  remainsOf,
  SKINNING_LOOT,
  VEINS,
  watersOf,
} from './resources.ts';
import { BOOKS, CURRICULA, TRADESFOLK } from './tradesfolk.ts';
import { BOBBER, CAMPFIRE, WORKSHOPS } from './workshops.ts';

/** A zone has a pool of each: so many spots, of which half bear something at a time. */
const BEDS: [resources: Resource[], spots: number][] = [
  [HERBS, 36],
  [VEINS, 24],
];
const REGROWTH_SECONDS: Range = [300, 600];
const RESOURCES = [...HERBS, ...VEINS];

const topLevelOf = ({ stage }: Zone): number => stage.levels[1];

/** Each kind has a spot, and the rest go by how plentiful each is. */
function sow(random: Random, lot: Lot, resources: Resource[], level: number, spots: number): Spawn[] {
  const kinds = resources.filter(({ levels: [from, to] }) => level >= from && level <= to);
  const shares = kinds.flatMap((kind) => Array<Resource>(kind.plenty).fill(kind));
  return Array.from({ length: spots }, (_, i) =>
    lot.object((kinds[i] ?? pick(random, shares)).object.id, lot.wildSpot(), REGROWTH_SECONDS),
  );
}

function settle(
  zone: Zone,
  worldSeed: number,
): Pick<Content, 'creatureSpawns' | 'gameObjectSpawns' | 'spawnPools'> {
  const lot = lotOf(zone, 'professions');
  const random = seededRandom(worldSeed, 'resources', zone.id);
  const beds =
    zone.kind === 'harbour'
      ? []
      : BEDS.map(([kinds, spots]) => sow(random, lot, kinds, topLevelOf(zone), spots));
  return {
    gameObjectSpawns: [...WORKSHOPS.map(({ id }) => lot.object(id, lot.townSpot())), ...beds.flat()],
    creatureSpawns: TRADESFOLK.creatures.map(({ id }) => lot.creature(id, lot.townSpot())),
    spawnPools: beds.map(
      (bed, i): SpawnPool => ({
        id: BEDS.length * zone.id + i,
        limit: bed.length / 2,
        members: bed.map(({ id }) => ({ kind: 'gameObject', id, percent: 0 })),
      }),
    ),
  };
}

/** The professions' own rows: what is taught, who teaches it, and what grows where. */
export const professions: Addition = (zones, worldSeed) => {
  const settled = zones.map((zone) => settle(zone, worldSeed));
  const goods = new Set(GOODS);
  return {
    ...TRADESFOLK,
    skills: CURRICULA.flatMap(({ skills }) => skills),
    abilities: CURRICULA.flatMap(({ abilities }) => abilities),
    spells: oneOfEachId([BANDAGED, ...CURRICULA.flatMap(({ spells }) => spells)]),
    enchantments: oneOfEachId(CURRICULA.flatMap(({ enchantments }) => enchantments)),
    items: oneOfEachId([...MATERIALS, ...BOOKS, ...CURRICULA.flatMap(({ items }) => items)]).filter(
      (item) => !goods.has(item),
    ),
    gameObjects: [...WORKSHOPS, CAMPFIRE, BOBBER, ...RESOURCES.map(({ object }) => object)],
    locks: oneOfEachId(RESOURCES.map(({ lock }) => lock)),
    gameObjectLoot: RESOURCES.map(({ loot }) => loot),
    skinningLoot: SKINNING_LOOT,
    disenchantLoot: DISENCHANT_LOOT,
    fishingLoot: zones.map((zone) => watersOf(zone.area, topLevelOf(zone)).loot),
    creatureSpawns: settled.flatMap(({ creatureSpawns }) => creatureSpawns),
    gameObjectSpawns: settled.flatMap(({ gameObjectSpawns }) => gameObjectSpawns),
    spawnPools: settled.flatMap(({ spawnPools }) => spawnPools),
  };
};

/** Gives the world's beasts meat and hides, its gear remains for an enchanter, and its waters their skill. */
export function withRawMaterials(content: Content, zones: Zone[]): Content {
  const beasts = content.creatures.filter(({ type }) => type === CreatureType.beast);
  const levelOfLoot = new Map(beasts.map(({ loot, level }) => [loot, level[0]]));
  const fishingSkills = new Map(
    zones.map((zone) => [zone.area, watersOf(zone.area, topLevelOf(zone)).skill]),
  );
  const having = <Row>(row: Row, field: keyof Row, value?: number): Row =>
    value ? { ...row, [field]: value } : row;
  return {
    ...content,
    creatures: content.creatures.map((creature) => having(creature, 'skinningLoot', hideOf(creature))),
    items: content.items.map((item) => having(item, 'disenchantLoot', remainsOf(item))),
    areas: content.areas.map((area) => having(area, 'fishingSkill', fishingSkills.get(area.id))),
    creatureLoot: content.creatureLoot.map(({ id, drops }) => {
      const level = levelOfLoot.get(id);
      return { id, drops: level ? [...drops, ...meatAt(level)] : drops };
    }),
  };
}
