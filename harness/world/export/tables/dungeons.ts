import type { Content, CreatureLink, CreatureSpawn, Instance } from '../../../../src/atlas/content.ts';
import { byId } from '../../../../src/atlas/import/rows.ts';
import { bearing, flatDistance } from '../../../../src/atlas/space.ts';
import { type Mapping, type Row, type Tables, unexportable } from '../rows.ts';
import { mapRow, zoneOf } from './places.ts';

const DUNGEON = 1;
/** The bits of an instance's record of its encounters. */
const MOST_ENCOUNTERS = 32;
const LinkFlag = { helps: 0x1, calls: 0x2, revives: 0x4, follows: 0x200 } as const;
const GroupFlag = { follows: 0x1, fightTogether: 0x2, revives: 0x10 } as const;
const OPEN_DOOR = 11;

function templates({ instances, maps, areas }: Content): Tables {
  const names = byId(maps);
  const ghostEntranceOf = ({ id, ghostEntrance }: Instance): NonNullable<Instance['ghostEntrance']> =>
    ghostEntrance ?? unexportable(`instance ${id}, which has no way back in for a ghost`);
  return {
    'Map.dbc|map_template': instances.map((instance) => {
      const { map, x, y } = ghostEntranceOf(instance);
      return {
        ...mapRow(instance.id, names.get(instance.id)?.name ?? '', zoneOf(areas, instance.id)),
        kind: DUNGEON,
        '|players': instance.players,
        '|ghostMap': map,
        '|ghostPlace': [x, y],
      };
    }),
    'instance_template|': instances.map((instance) => {
      const { map, x, y } = ghostEntranceOf(instance);
      return {
        map: instance.id,
        levelMin: instance.levels?.[0] ?? 0,
        levelMax: instance.levels?.[1] ?? 0,
        maxPlayers: instance.players,
        ghostEntranceMap: map,
        ghostEntranceX: x,
        ghostEntranceY: y,
      };
    }),
  };
}

/** With these, CMaNGOS marks each boss's death in its `instance` table. vMaNGOS has no list of bosses. */
function encounters({ instances, creatures, areaTriggers }: Content): Tables {
  const names = byId(creatures);
  const triggers = byId(areaTriggers);
  // No table lists the entrances: they are the triggers that lead in.
  for (const { id, entrances } of instances)
    if (entrances.some((entrance) => triggers.get(entrance)?.teleport?.map !== id))
      unexportable(`instance ${id}, one of whose entrances leads elsewhere`);
  const all = instances.flatMap(({ id: map, bosses }) =>
    bosses.map((boss, index) => ({ id: map * MOST_ENCOUNTERS + index, map, boss, index })),
  );
  return {
    'instance_dungeon_encounters|': all.map(({ id, map, boss, index }) => ({
      Id: id,
      MapId: map,
      EncounterIndex: index,
      EncounterName: names.get(boss)?.name ?? '',
    })),
    'instance_encounters|': all.map(({ id, boss }) => ({ entry: id, creditType: 0, creditEntry: boss })),
  };
}

function groupRow(link: CreatureLink, spawns: Map<number, CreatureSpawn>): Row {
  const [member, leader] = [link.spawn, link.leader].map((id) => spawns.get(id) as CreatureSpawn);
  if (link.helps !== link.calls) unexportable(`a link of spawn ${link.spawn} that holds one way only`);
  return {
    leader_guid: link.leader,
    member_guid: link.spawn,
    dist: flatDistance(leader, member),
    angle: (bearing(leader, member) - leader.facing + 2 * Math.PI) % (2 * Math.PI),
    flags:
      (link.helps ? GroupFlag.fightTogether : 0) |
      (link.follows ? GroupFlag.follows : 0) |
      (link.revives ? GroupFlag.revives : 0),
  };
}

function packs({ creatureLinks, creatureSpawns }: Content): Tables {
  const spawns = byId(creatureSpawns);
  const names = Object.keys(LinkFlag) as (keyof typeof LinkFlag)[];
  return {
    'creature_linking|': creatureLinks.map((link) => ({
      guid: link.spawn,
      master_guid: link.leader,
      flag: names.reduce((flags, name) => flags | (link[name] ? LinkFlag[name] : 0), 0),
    })),
    '|creature_groups': creatureLinks.map((link) => groupRow(link, spawns)),
  };
}

/** For each script that opens a door: what sets it off, and its one step. */
export const doorScripts = (
  { gameObjectSpawns }: Content,
  cause: 'use' | 'death',
): (Row & { id: number })[] =>
  gameObjectSpawns.flatMap(({ id: door, openers = [] }) =>
    openers
      .filter(({ by }) => by === cause)
      .map(({ id, openSeconds }) => ({ id, command: OPEN_DOOR, datalong: door, datalong2: openSeconds })),
  );

/** On vMaNGOS a creature's death sets off an event of its own, which is among its tactics' rows. */
const doors = (content: Content): Tables => ({
  'dbscripts_on_go_use|gameobject_scripts': doorScripts(content, 'use').map((step) => ({
    ...step,
    'comments|': '',
  })),
  'dbscripts_on_creature_death|': doorScripts(content, 'death').map((step) => ({ ...step, comments: '' })),
});

export const dungeons: Mapping = (content) => ({
  ...templates(content),
  ...encounters(content),
  ...packs(content),
  ...doors(content),
});
