import type { Atlas } from '../../../src/atlas/atlas.ts';
import { populateInstance } from '../creatures/population.ts';
import { Creature } from '../entities/creature.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import { conceal } from '../sight/visibility.ts';
import type { World } from '../world.ts';
import { Instance } from './instance.ts';

const RESET_MS = 1_800_000;
const HOUR_MS = 3_600_000;
const INSTANCES_AN_HOUR = 5;

export function isInstanced(atlas: Atlas, map: number): boolean {
  const kind = atlas.find('maps', map)?.kind;
  return kind === 'dungeon' || kind === 'raid';
}

/** Frees it, with all that is in it. Nobody may be inside. */
export function closeInstance(instance: Instance): void {
  const { world, cells, creatures } = instance;
  instance.isClosed = true;
  instance.resetTimer?.cancel();
  world.instances.delete(instance);
  const present = [...cells.values()].flat().map((pin) => world.grid.bodyAt(pin));
  for (const body of [...creatures.values(), ...present]) {
    conceal(body);
    if (body instanceof Creature || body instanceof GameObject) body.timer?.cancel();
    if (body instanceof Creature && !creatures.has(body.guid)) world.creatures.delete(body.guid);
  }
  for (const contents of [cells, creatures, instance.doors, instance.spawned]) contents.clear();
}

function resetWhenUnused(instance: Instance): void {
  instance.resetTimer = instance.world.clock.after(RESET_MS, () => closeInstance(instance));
}

export function openInstance(world: World, map: number, id = world.lastInstanceId + 1): Instance {
  const instance = new Instance(world, id, map);
  world.lastInstanceId = Math.max(world.lastInstanceId, id);
  world.instances.add(instance);
  populateInstance(instance);
  resetWhenUnused(instance);
  return instance;
}

/** Those that it would enter. What a character had alone passes to the group that it leads. */
export function instancesOf(player: Player): Instance[] {
  const { group, world } = player;
  const owned = (owner: Instance['owner']): Instance[] =>
    [...world.instances].filter((instance) => instance.owner === owner);
  if (!group) return owned(player);
  for (const instance of owned(group.leader))
    if (!owned(group).some(({ map }) => map === instance.map)) instance.owner = group;
  return owned(group);
}

export const boundInstance = (player: Player, map: number): Instance | undefined =>
  instancesOf(player).find((instance) => instance.map === map);

/** Why it may not go in now. */
export function entryRefusal(player: Player, map: number): 'full' | 'tooMany' | undefined {
  const { atlas, nowMs } = player.world;
  if (!isInstanced(atlas, map)) return undefined;
  const instance = boundInstance(player, map);
  if (instance?.players.has(player)) return undefined;
  const recent = player.world
    .charactersOf(player.account)
    .flatMap(({ enteredAtMs }) => [...enteredAtMs].filter(([, atMs]) => nowMs - atMs < HOUR_MS));
  if (recent.length >= INSTANCES_AN_HOUR && !recent.some(([id]) => id === instance?.id)) return 'tooMany';
  const limit = atlas.find('instances', map)?.players || Number.POSITIVE_INFINITY;
  return instance && instance.players.size >= limit ? 'full' : undefined;
}

/** It is no longer counted inside, though `player.instance` still says where it was. */
export function vacate(player: Player): void {
  const { instance, world } = player;
  if (!instance?.players.delete(player)) return;
  player.evictionTimer?.cancel();
  player.evictionTimer = undefined;
  world.events.emit('leftInstance', player, instance);
  if (instance.players.size === 0) resetWhenUnused(instance);
}

function instanceFor(player: Player, map: number): Instance {
  const { world } = player;
  const instance =
    boundInstance(player, map) ??
    [...world.instances].find((each) => each.map === map && !each.owner) ??
    openInstance(world, map);
  instance.owner = player.group ?? player;
  return instance;
}

/** Counts a character in the copy of a map that is its own, which is opened if need be; or in none. */
export function admit(player: Player, map: number): void {
  const { world, enteredAtMs } = player;
  if (player.instance?.map === map && player.instance.players.has(player)) return;
  vacate(player);
  const instance = isInstanced(world.atlas, map) ? instanceFor(player, map) : undefined;
  player.instance = instance;
  if (!instance) return;
  instance.resetTimer?.cancel();
  instance.players.add(player);
  for (const [id, atMs] of enteredAtMs) if (world.nowMs - atMs >= HOUR_MS) enteredAtMs.delete(id);
  enteredAtMs.set(instance.id, world.nowMs);
  world.events.emit('enteredInstance', player, instance);
}

/** The copy that the stage means by a map: the newest that has somebody in it, or else the newest of all. */
export function stagedInstance(world: World, map: number): Instance | undefined {
  if (!isInstanced(world.atlas, map)) return undefined;
  const copies = [...world.instances].filter((instance) => instance.map === map);
  return copies.findLast(({ players }) => players.size > 0) ?? copies.at(-1) ?? openInstance(world, map);
}
