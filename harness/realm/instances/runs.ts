import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import type { Instance } from './instance.ts';
import type { Melee, RunLog } from './run-log.ts';
import { causeOfWipe } from './wipe-cause.ts';

export function beginLog({ id, world, map, creatures }: Instance): RunLog {
  const { atlas } = world;
  const present = new Set(Array.from(creatures.values(), ({ template }) => template.id));
  const log: RunLog = {
    id,
    name: atlas.find('maps', map)?.name ?? `map ${map}`,
    map,
    members: new Map(),
    bosses: new Set(atlas.find('instances', map)?.bosses.filter((boss) => present.has(boss))),
    bossesKilled: new Set(),
    wipes: [],
    startMs: world.nowMs,
    clearedAtMs: undefined,
    leftAtMs: undefined,
    kills: 0,
    deaths: 0,
    melee: undefined,
  };
  world.runs.push(log);
  return log;
}

function meleeOf(log: RunLog, nowMs: number): Melee {
  log.melee ??= { startMs: nowMs, foes: new Map(), fallen: [] };
  return log.melee;
}

/** One who gets out alive does not save the rest from having wiped. */
function checkForWipe({ log, players, map, world }: Instance): void {
  const melee = log?.melee;
  if (!log || !melee || [...players].some(({ alive }) => alive)) return;
  if (melee.fallen.length > 0 && log.clearedAtMs === undefined) {
    const cause = causeOfWipe(log, melee);
    log.wipes.push({ atSeconds: world.nowMs / 1000, cause });
    for (const { player } of melee.fallen) player.record({ kind: 'wiped', map, cause });
  }
  log.melee = undefined;
}

function memberDied(player: Player, instance: Instance, log: RunLog): void {
  const { nowMs } = player.world;
  const most = player.maxPower(PowerType.mana);
  log.deaths++;
  meleeOf(log, nowMs).fallen.push({
    player,
    manaShare: most > 0 ? player.power(PowerType.mana) / most : 1,
    hazard: player.lastHazard?.atMs === nowMs ? player.lastHazard.kind : undefined,
  });
  checkForWipe(instance);
}

function foeDied({ template, world }: Creature, { players, map }: Instance, log: RunLog): void {
  log.kills++;
  if (!log.bosses.has(template.id) || log.bossesKilled.has(template.id)) return;
  log.bossesKilled.add(template.id);
  for (const player of players) player.record({ kind: 'bossKilled', entry: template.id });
  if (log.bossesKilled.size < log.bosses.size) return;
  log.clearedAtMs = world.nowMs;
  for (const player of players) player.record({ kind: 'cleared', map });
}

/** The realm's record of what happens in each instance. */
export const runs: Rules = {
  events: {
    enteredInstance(player, instance) {
      instance.log ??= beginLog(instance);
      const { log, map, id } = instance;
      log.leftAtMs = undefined;
      if (!log.members.has(player)) log.members.set(player, { healed: 0, suffered: 0 });
      player.record({ kind: 'entered', map, instance: id });
    },
    leftInstance(_, instance) {
      checkForWipe(instance);
      if (instance.log && instance.players.size === 0) instance.log.leftAtMs = instance.world.nowMs;
    },
    engaged(creature, foe) {
      const log = creature.instance?.log;
      if (!log || creature.owner) return;
      meleeOf(log, creature.world.nowMs).foes.set(creature, creature.world.nowMs);
      const entry = creature.template.id;
      if (log.bosses.has(entry)) foe.player?.record({ kind: 'bossEngaged', target: creature.guid, entry });
    },
    struck({ victim, amount, helpful }) {
      const figures = victim instanceof Player && victim.instance?.log?.members.get(victim);
      if (figures && !helpful) figures.suffered += amount;
    },
    healed(healed, healer, points) {
      const figures = healer instanceof Player && healer.instance?.log?.members.get(healer);
      if (figures && healed !== healer) figures.healed += points;
    },
    died(unit) {
      const { instance } = unit;
      if (!instance?.log) return;
      if (unit instanceof Player) memberDied(unit, instance, instance.log);
      else if (unit instanceof Creature && !unit.owner) foeDied(unit, instance, instance.log);
    },
    pulse({ instance }) {
      const log = instance?.log;
      if (log?.melee && ![...log.melee.foes.keys()].some(({ fight }) => fight)) log.melee = undefined;
    },
  },
};
