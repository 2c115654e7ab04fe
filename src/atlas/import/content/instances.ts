import { groupBy } from '../../../runtime/lists.ts';
import { type Content, type Creature, CreatureRank, type Drop, type Instance } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId, distinct, keyBy, rangeOf, sparse } from '../rows.ts';

const COLUMNS =
  'map parent levelMin levelMax maxPlayers reset_delay ghostEntranceMap ghostEntranceX ghostEntranceY';
/** Lesser creatures drop gear that binds too, but only a few times in a hundred. */
const PRIZE_PERCENT = 10;

type Known = Pick<
  Content,
  'maps' | 'areaTriggers' | 'creatures' | 'creatureSpawns' | 'items' | 'creatureLoot' | 'referenceLoot'
>;

export async function readInstances({ tables }: Sources, known: Known): Promise<Instance[]> {
  const templates = keyBy(await tables.rows('instance_template', COLUMNS), (row) => row.map);
  const encounters = groupBy(
    await tables.rows('instance_encounters', 'MapId EncounterIndex creditEntry'),
    (row) => row.MapId,
  );
  const creatures = byId(known.creatures);
  const spawns = groupBy(known.creatureSpawns, (spawn) => spawn.map);
  const looksLikeBoss = bossTest(known);

  const bossesOf = (map: number): number[] => {
    const listed = encounters.get(map)?.map((row) => row.creditEntry);
    if (listed) return distinct(listed).filter((id) => creatures.has(id));
    return [...groupBy(spawns.get(map) ?? [], (spawn) => spawn.entry)]
      .flatMap(([entry, own]) => (own.length === 1 && creatures.get(entry)) || [])
      .filter(looksLikeBoss)
      .map(({ id }) => id);
  };

  return known.maps
    .filter(({ kind }) => kind === 'dungeon' || kind === 'raid')
    .map(({ id }) => {
      const row = templates.get(id);
      const hasGhostEntrance =
        row && row.ghostEntranceMap >= 0 && (row.ghostEntranceX !== 0 || row.ghostEntranceY !== 0);
      return {
        id,
        players: row?.maxPlayers ?? 0,
        entrances: known.areaTriggers
          .filter(({ map, teleport }) => map !== id && teleport?.map === id)
          .map((trigger) => trigger.id),
        bosses: bossesOf(id),
        ...sparse({
          levels: row && rangeOf(row.levelMin, row.levelMax),
          resetDays: row?.reset_delay,
          parent: row?.parent,
          ghostEntrance: hasGhostEntrance && {
            map: row.ghostEntranceMap,
            x: row.ghostEntranceX,
            y: row.ghostEntranceY,
          },
        }),
      };
    });
}

/** For servers that list no encounters: a boss by rank, or an elite that often drops gear that binds on pickup. */
function bossTest(known: Known): (creature: Creature) => boolean {
  const items = byId(known.items);
  const loot = byId(known.creatureLoot);
  const references = byId(known.referenceLoot);
  const isGear = ({ id, reference }: Drop): boolean => {
    const item = reference ? undefined : items.get(id);
    return item?.binds === 'onPickup' && item.inventoryType > 0;
  };
  const isPrize = (drop: Drop): boolean =>
    (drop.percent === 0 || drop.percent >= PRIZE_PERCENT) &&
    (drop.reference ? (references.get(drop.id)?.drops ?? []) : [drop]).some(isGear);
  return (creature) =>
    creature.rank === CreatureRank.boss ||
    (creature.rank === CreatureRank.elite && (loot.get(creature.loot)?.drops ?? []).some(isPrize));
}
