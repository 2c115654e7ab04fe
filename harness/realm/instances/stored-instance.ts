import { layToRest } from '../creatures/respawning.ts';
import type { Player } from '../entities/player.ts';
import { instancesOf, isInstanced, openInstance } from './binding.ts';
import type { Instance } from './instance.ts';
import type { RunLog } from './run-log.ts';
import { beginLog } from './runs.ts';

/**
 * An instance that a character is bound to. Each of a group carries it. The emulators keep what is dead, and not
 * which doors are open.
 */
export interface StoredInstance {
  id: number;
  map: number;
  isInside: boolean;
  /** By spawn. */
  dead: { id: number; backInMs: number }[];
  run?: Pick<RunLog, 'wipes' | 'kills' | 'deaths'> & {
    bossesKilled: number[];
    elapsedMs: number;
    isCleared: boolean;
  };
}

function storedOf(player: Player, instance: Instance): StoredInstance {
  const { id, map, creatures, log, world } = instance;
  return {
    id,
    map,
    isInside: player.instance === instance,
    dead: [...creatures.values()].flatMap(({ alive, spawn, backAtMs }) =>
      alive ? [] : { id: spawn.id, backInMs: backAtMs - world.nowMs },
    ),
    run: log?.members.has(player)
      ? {
          wipes: [...log.wipes],
          kills: log.kills,
          deaths: log.deaths,
          bossesKilled: [...log.bossesKilled],
          elapsedMs: (log.clearedAtMs ?? log.leftAtMs ?? world.nowMs) - log.startMs,
          isCleared: log.clearedAtMs !== undefined,
        }
      : undefined,
  };
}

export const storedInstancesOf = (player: Player): StoredInstance[] | undefined =>
  player.enteredAtMs.size === 0
    ? undefined
    : instancesOf(player).map((instance) => storedOf(player, instance));

/** Members are stored at different moments, so the latest account of the run stands. */
function restoreRun(player: Player, instance: Instance, run: NonNullable<StoredInstance['run']>): void {
  const { nowMs } = player.world;
  instance.log ??= beginLog(instance);
  const { log } = instance;
  const { wipes, kills, deaths } = run;
  log.members.set(player, { healed: 0, suffered: 0 });
  log.leftAtMs = nowMs;
  if (nowMs - run.elapsedMs > log.startMs) return;
  Object.assign(log, { wipes, kills, deaths, bossesKilled: new Set(run.bossesKilled) });
  log.startMs = nowMs - run.elapsedMs;
  log.clearedAtMs = run.isCleared ? nowMs : undefined;
}

/** After its seat in its group. One that this world has no map for is dropped. */
export function restoreInstance(player: Player, { id, map, isInside, dead, run }: StoredInstance): void {
  const { world } = player;
  if (!isInstanced(world.atlas, map)) return;
  const instance = [...world.instances].find((each) => each.id === id) ?? openInstance(world, map, id);
  instance.owner = player.group ?? player;
  player.enteredAtMs.set(id, world.nowMs);
  if (isInside && player.map === map) player.instance = instance;
  const waitsMs = new Map(dead.map((spawn) => [spawn.id, spawn.backInMs]));
  for (const creature of instance.creatures.values()) {
    const backInMs = waitsMs.get(creature.spawn.id);
    if (backInMs !== undefined) layToRest(creature, backInMs);
  }
  if (run) restoreRun(player, instance, run);
}
