import { distance, flatDistance, type Point, stepFrom } from '../atlas/space.ts';
import { Effect, EffectTarget, type Spell } from '../atlas/spells.ts';
import type { Cast } from '../client/actions.ts';
import type { Client } from '../client/client.ts';
import { carriedSlots } from '../client/inventory.ts';
import { readyAtMs } from '../client/spellbook.ts';
import { healthShare, lifeOf } from '../client/units.ts';
import { fallDamageShare } from '../protocol/movement-constants.ts';
import { isAvoided, type Mind } from './memory.ts';

// Getting out of a place from which no path leads, by what a player has: a jump, the Stuck spell, a hearthstone.

const DIRECTIONS = 8;
/** A place from which no path gets half this far is no part of the world. */
const PROBE_YARDS = 120;
const EXIT_RINGS_YARDS = [3, 6, 12, 24, 48];
const EXITS_TO_VERIFY = 10;
const SAME_SPOT_YARDS = 12;
const FRESH_MS = 1000;
const STUCK_MEMORY_MS = 300_000;
const STUCK_TIMES = 3;
const HEALTH_TO_SPARE = 0.1;

const around = (centre: Point, yards: number, turn = 0): Point[] =>
  Array.from({ length: DIRECTIONS }, (_, step) =>
    stepFrom(centre, ((step + turn) * 2 * Math.PI) / DIRECTIONS, yards),
  );

/** Off the navmesh, or on a small island of it. */
export const isCutOff = ({ navigation, view }: Client, from: Point): boolean =>
  !around(from, PROBE_YARDS).some((far) => {
    const goal = { ...far, z: navigation.heightAt(view.map, far) ?? far.z };
    return navigation
      .findPath(view.map, from, goal)
      .points.some((point) => flatDistance(point, from) > PROBE_YARDS / 2);
  });

export const isInInstance = ({ atlas, view }: Client): boolean =>
  (atlas.find('maps', view.map)?.kind ?? 'continent') !== 'continent';

/** An instance that has been reset under a character, or that its group has left, has nothing for it. */
export const isAloneInInstance = (client: Client): boolean =>
  client.view.group === undefined && isInInstance(client);

/** The paths are tried only just after a walk has failed, so a bot that gets about pays nothing for this. */
export function isStranded(mind: Mind): boolean {
  const { client, memory } = mind;
  const { self } = client.view;
  const last = memory.failures.at(-1);
  if (!last || isAvoided(mind, 'breakOut', 0)) return false;
  if (last.objective === 'breakOut' && distance(last.place, self) < SAME_SPOT_YARDS)
    return client.state.mover.aboard !== undefined || isCutOff(client, self);
  if (client.nowMs - last.atMs > FRESH_MS) return false;
  if (last.objective === 'ride') return client.state.mover.aboard !== undefined;
  if (last.reason !== 'unreachable' && last.reason !== 'stuck') return false;
  const stuckHere = memory.failures.filter(
    ({ reason, place, atMs }) =>
      reason === 'stuck' && client.nowMs - atMs < STUCK_MEMORY_MS && distance(place, self) < SAME_SPOT_YARDS,
  );
  return stuckHere.length >= STUCK_TIMES || isCutOff(client, self);
}

/** The nearest ground of the wider world that a straight walk and a drop might reach alive. `tries` varies the way. */
export function findExit(client: Client, tries: number): Point | undefined {
  const { navigation, physics, view } = client;
  const { self, map } = view;
  const spare = lifeOf(view) === 'alive' ? healthShare(self) - HEALTH_TO_SPARE : Number.POSITIVE_INFINITY;
  const exits: Point[] = [];
  for (const yards of EXIT_RINGS_YARDS) {
    for (const step of around(self, yards, tries / 3)) {
      const exit = navigation.nearestPoint(map, { ...step, z: physics.floorAt(map, step) ?? step.z }, 2);
      if (
        exit &&
        fallDamageShare(self.z - exit.z) < spare &&
        navigation.findPath(map, self, exit).status !== 'complete'
      )
        exits.push(exit);
    }
  }
  return exits.slice(tries, tries + EXITS_TO_VERIFY).find((exit) => !isCutOff(client, exit));
}

const goesHome = ({ effects }: Spell): boolean =>
  effects.some(({ kind, targets }) => kind === Effect.teleport && targets.includes(EffectTarget.home));

/** A hearthstone that is ready, or else the Stuck spell, which every character on a real realm knows. */
export function findRescue(client: Client): Cast | undefined {
  const { atlas, view, nowMs } = client;
  const target = view.self.guid;
  const isReady = (spell: Spell | undefined): spell is Spell =>
    spell !== undefined && readyAtMs(client, spell) <= nowMs + FRESH_MS;
  for (const { guid, item } of lifeOf(view) === 'alive' ? carriedSlots(view) : []) {
    const use = item && atlas.find('items', item.entry)?.use;
    const spell = use && atlas.find('spells', use.spell);
    if (isReady(spell) && goesHome(spell) && (view.cooldowns.get(-(use?.category ?? 0)) ?? 0) <= nowMs)
      return { spell: spell.id, target, item: guid };
  }
  for (const id of view.spells) {
    const spell = atlas.find('spells', id);
    if (isReady(spell) && spell.effects.some(({ kind }) => kind === Effect.stuck))
      return { spell: id, target };
  }
  return undefined;
}
