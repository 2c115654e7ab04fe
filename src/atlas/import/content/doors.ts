import { groupBy } from '../../../runtime/lists.ts';
import { type DoorOpener, type GameObject, type GameObjectSpawn, GameObjectType } from '../../content.ts';
import { distance } from '../../space.ts';
import type { Sources } from '../emulator.ts';
import { byId, keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';

/**
 * Each step of a script that opens a door. `cause` says what `id` is: a `spawn` or an `object` that is used, an
 * `event` that an object sends, or a creature's `death`. Without a `door`, it is the nearest of `doorEntry`.
 */
const COLUMNS = 'cause:text id door doorEntry openSeconds';

/** By type, the place in `data` of the event that using it sends. */
const EVENT_AT: Partial<Record<number, number>> = { [GameObjectType.chest]: 6, [GameObjectType.usable]: 2 };
const STARTS_OPEN_AT = 0;
const SHUT = 1;

/** Tells each door's spawn what opens it from afar, and whether it is open at first. */
export async function withDoors(
  { tables }: Sources,
  spawns: GameObjectSpawn[],
  objects: GameObject[],
): Promise<GameObjectSpawn[]> {
  const templates = byId(objects);
  const present = byId(spawns);
  const ofEntry = groupBy(spawns, ({ entry }) => entry);
  const senders = groupBy(objects, ({ type, data }) => data[EVENT_AT[type] ?? -1] ?? 0);

  function leversOf({ cause, id }: Row<typeof COLUMNS>): GameObjectSpawn[] {
    if (cause === 'spawn') return [present.get(id) ?? []].flat();
    const entries = cause === 'object' ? [id] : (senders.get(id) ?? []).map((sender) => sender.id);
    return entries.flatMap((entry) => ofEntry.get(entry) ?? []);
  }

  const nearest = (entry: number, lever: GameObjectSpawn): GameObjectSpawn | undefined =>
    ofEntry
      .get(entry)
      ?.filter(({ map }) => map === lever.map)
      .sort((a, b) => distance(a, lever) - distance(b, lever))[0];

  const openings = (await tables.rows('door_scripts', COLUMNS)).flatMap((row) => {
    const { openSeconds } = row;
    const opening = (door: GameObjectSpawn, by: DoorOpener['by'], id: number) => ({
      door: door.id,
      opener: { by, id, openSeconds },
    });
    const named = present.get(row.door);
    if (row.cause === 'death')
      return (named ? [named] : (ofEntry.get(row.doorEntry) ?? [])).map((door) =>
        opening(door, 'death', row.id),
      );
    return leversOf(row).flatMap((lever) => {
      const door = named ?? nearest(row.doorEntry, lever);
      return door && door !== lever && door.map === lever.map ? opening(door, 'use', lever.id) : [];
    });
  });
  const openingsOf = groupBy(openings, ({ door }) => door);
  const states = keyBy(await tables.rows('gameobject_states', 'guid state'), (row) => row.guid);

  return spawns.map((spawn) => {
    const template = templates.get(spawn.entry);
    if (template?.type !== GameObjectType.door) return spawn;
    const state = states.get(spawn.id)?.state;
    return {
      ...spawn,
      ...sparse({
        openers: openingsOf.get(spawn.id)?.map(({ opener }) => opener),
        startsOpen: state === undefined ? template.data[STARTS_OPEN_AT] !== 0 : state !== SHUT,
      }),
    };
  });
}
