import { triggersNear, yardsOutside } from '../atlas/area-triggers.ts';
import { distance, type Point } from '../atlas/space.ts';
import type { Client } from './client.ts';

const LOOK_YARDS = 100;

/** Which area triggers the character is in, and how far it can go from a point before that changes. */
export interface TriggerWatch extends Point {
  clearYards: number;
  inside: number[];
}

export const createTriggerWatch = (): TriggerWatch => ({ x: 0, y: 0, z: 0, clearYards: -1, inside: [] });

/** The server judges by the last position that it was told, so that goes first. */
export function reportTrigger(client: Client, trigger: number): void {
  client.mover.beat();
  client.send('CMSG_AREATRIGGER', { trigger });
}

export const hasStrayed = (watch: TriggerWatch, to: Point): boolean => distance(watch, to) > watch.clearYards;

/** Reports each trigger that the character has just entered. A portal waits for a Task that means to take it. */
export function watchTriggers(client: Client): void {
  const { self } = client.view;
  const watch = client.state.mover.triggers;
  if (!hasStrayed(watch, self)) return;
  const before = watch.inside;
  watch.inside = [];
  watch.clearYards = LOOK_YARDS;
  [watch.x, watch.y, watch.z] = [self.x, self.y, self.z];
  for (const trigger of triggersNear(client.atlas, client.mover.place(), LOOK_YARDS)) {
    if (trigger.teleport) continue;
    const yards = yardsOutside(trigger, self);
    watch.clearYards = Math.min(watch.clearYards, Math.abs(yards));
    if (yards > 0) continue;
    watch.inside.push(trigger.id);
    if (!before.includes(trigger.id)) reportTrigger(client, trigger.id);
  }
}
