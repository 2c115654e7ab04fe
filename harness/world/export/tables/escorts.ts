import type { Escort } from '../../../../src/atlas/content.ts';
import { Command } from '../../../../src/atlas/import/content/scripts.ts';
import { flatDistance } from '../../../../src/atlas/space.ts';
import { NpcFlag } from '../../../../src/protocol/constants/objects.ts';
import { BASE_SPEEDS } from '../../../../src/protocol/movement-constants.ts';
import { UnitField } from '../../../../src/protocol/update-fields.ts';
import type { Mapping, Row, Tables } from '../rows.ts';
import { waypointColumns } from './spawns.ts';

const DESPAWN = 18;
const UNTIL_RESPAWN = 0x1;
/** An ambusher that nobody fights goes away after this long. */
const LINGER_MS = 60_000;
/** Allowed for fights, beyond the walk itself. */
const SPARE_SECONDS = 300;
/** Below this, the ids of waypoints' scripts are the idle scripts'. */
const FIRST_STOP_SCRIPT = 100;

const Cmangos = {
  move: { command: 20, datalong: 2, datalong3: 1 },
  /** Unless it is active, a creature stands still wherever no player is near. */
  setActive: 21,
  dropNpcFlags: 29,
  failIf: 34,
  onItself: 0x4,
  escorteeIsDead: { condition_entry: 1, type: 36, value1: 3 },
  characterIsAway: { type: 36, value1: 0 },
  either: -2,
  pollSeconds: 10,
};

const Vmangos = {
  move: { command: 60, datalong: 2 },
  dropFlags: { command: 4, datalong3: 2 },
  startMapEvent: 61,
  failQuest: 70,
  escortHasFailed: { type: 25, value1: 1 },
  timedOrDead: 1,
};

/** An escort with the id of its quest, which its start script has too. */
interface Walk {
  quest: number;
  escort: Escort;
}

function secondsFor({ path }: Escort): number {
  const yards = path.slice(1).reduce((sum, to, i) => sum + flatDistance(path[i], to), 0);
  return Math.ceil(yards / BASE_SPEEDS.walk) + SPARE_SECONDS;
}

/** In this order, where they are due at the same time. */
const script = (id: number, steps: Row[]): Row[] =>
  steps.map((step, priority) => ({ id, priority, ...step, 'comments|': '' }));

const takeSide = ({ factionTemplate }: Escort): Row[] =>
  factionTemplate
    ? [{ command: Command.setFaction, datalong: factionTemplate, datalong2: UNTIL_RESPAWN }]
    : [];

const credit = ({ quest, escort }: Walk): Row => ({
  command: Command.completeQuest,
  datalong: quest,
  datalong2: escort.withinYards ?? 0,
});

/** Its waypoints are told who the character is. Only the start script can fail the quest, so it keeps looking. */
function onCmangos(walk: Walk): Tables {
  const { quest, escort } = walk;
  const polls = Array.from({ length: Math.ceil(secondsFor(escort) / Cmangos.pollSeconds) }, (_, i) => ({
    delay: 1000 * Cmangos.pollSeconds * (i + 1),
    command: Cmangos.failIf,
    datalong: failureConditionOf(escort),
    datalong2: quest,
  }));
  const busy = [
    { command: Cmangos.dropNpcFlags, datalong: NpcFlag.questGiver },
    { command: Cmangos.setActive, datalong: 1 },
  ];
  return {
    'dbscripts_on_quest_start|': script(quest, [...takeSide(escort), ...busy, Cmangos.move, ...polls]),
  };
}

/** A map event remembers the character, and runs one script or the other as it ends. */
function onVmangos(walk: Walk): Tables {
  const { quest, escort } = walk;
  const [success, failure] = [2 * quest, 2 * quest + 1];
  const watch = {
    command: Vmangos.startMapEvent,
    datalong: quest,
    datalong2: secondsFor(escort),
    dataint2: success,
    dataint3: failureConditionOf(escort),
    dataint4: failure,
  };
  const busy = { ...Vmangos.dropFlags, datalong: UnitField.npcFlags, datalong2: NpcFlag.questGiver };
  return {
    '|quest_start_scripts': script(quest, [watch, ...takeSide(escort), busy, Vmangos.move]),
    '|generic_scripts': [
      ...script(success, [credit(walk), { command: DESPAWN }]),
      ...script(failure, [{ command: Vmangos.failQuest, datalong: quest }, { command: DESPAWN }]),
    ],
  };
}

/** Below the gossip's, and leaving the id before it free: a condition's parts must have lower ids than its own. */
const failureConditionOf = ({ withinYards = 0 }: Escort): number => 3 + 2 * withinYards;

function pathOf(walk: Walk, nextScript: () => number): Tables[] {
  const { creature, path, ambushes } = walk.escort;
  return path.map((stop, i) => {
    const summons = ambushes
      .filter(({ point }) => point === i)
      .flatMap(({ attackers }) => attackers)
      .map(({ entry, x, y, z }) => ({
        command: Command.summon,
        datalong: entry,
        datalong2: LINGER_MS,
        '|dataint4': Vmangos.timedOrDead,
        x,
        y,
        z,
      }));
    const isLast = i === path.length - 1;
    const id = isLast || summons.length > 0 ? nextScript() : 0;
    const ending = (steps: Row[]): Row[] => script(id, [...summons, ...(isLast ? steps : [])]);
    return {
      creature_movement_template: [
        { entry: creature, 'PathId|': 0, ...waypointColumns(stop, i), 'ScriptId|script_id': id },
      ],
      'dbscripts_on_creature_movement|': ending([
        credit(walk),
        { command: Cmangos.setActive, datalong: 0 },
        { command: DESPAWN, data_flags: Cmangos.onItself },
      ]),
      '|creature_movement_scripts': ending([
        { command: Command.endMapEvent, datalong: walk.quest, datalong2: 1 },
      ]),
    };
  });
}

export const escorts: Mapping = ({ quests }) => {
  const walks = quests.flatMap(({ id, objectives }) =>
    objectives.flatMap((escort): Walk[] => (escort.kind === 'escort' ? [{ quest: id, escort }] : [])),
  );
  let scripts = FIRST_STOP_SCRIPT;
  const limits = new Map(walks.map(({ escort }) => [failureConditionOf(escort), escort.withinYards ?? 0]));
  const tables: Tables = {
    'conditions|': [
      Cmangos.escorteeIsDead,
      ...[...limits].flatMap(([id, yards]) => [
        { condition_entry: id - 1, ...Cmangos.characterIsAway, value2: yards },
        {
          condition_entry: id,
          type: Cmangos.either,
          value1: Cmangos.escorteeIsDead.condition_entry,
          value2: id - 1,
        },
      ]),
    ],
    '|conditions': [...limits].map(([id, value2]) => ({
      condition_entry: id,
      ...Vmangos.escortHasFailed,
      value2,
    })),
  };
  for (const walk of walks) {
    for (const part of [onCmangos(walk), onVmangos(walk), ...pathOf(walk, () => scripts++)])
      for (const [name, rows] of Object.entries(part)) {
        tables[name] ??= [];
        tables[name].push(...rows);
      }
  }
  return tables;
};
