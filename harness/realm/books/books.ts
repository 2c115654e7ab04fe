import type { ClassName } from '../../../src/atlas/classes.ts';
import type { Place } from '../../../src/atlas/space.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import type { Player } from '../entities/player.ts';

/** The realm's own account of one character. */
export interface Book {
  name: string;
  class: ClassName;
  level: number;
  /** Towards the next level. */
  xp: number;
  kills: number;
  deaths: number;
  copper: number;
  questsDone: number;
  stalledSeconds: number;
  /** Casts, swings, item uses and loots that were answered with an error. */
  refusals: number;
  place: Place;
  health: number;
  maxHealth: number;
  mana: number;
  maxMana: number;
  alive: boolean;
  online: boolean;
  /** Bags and slots are numbered as on the wire. */
  inventory: { bag: number; slot: number; entry: number; count: number }[];
}

export const bookOf = (player: Player): Book => ({
  name: player.name,
  class: player.className,
  level: player.level,
  xp: player.get(PlayerField.experience),
  kills: player.kills,
  deaths: player.deaths,
  copper: player.get(PlayerField.money),
  questsDone: 0,
  stalledSeconds: player.earlierStalledSeconds + (player.stalls?.seconds(player, player.world.nowMs) ?? 0),
  refusals: player.refusals,
  place: player.place,
  health: player.health,
  maxHealth: player.maxHealth,
  mana: player.power(PowerType.mana),
  maxMana: player.maxPower(PowerType.mana),
  alive: player.alive,
  online: player.session !== undefined,
  inventory: player.slots.flatMap(({ bag, index, item }) =>
    item ? [{ bag, slot: index, entry: item.template.id, count: item.count }] : [],
  ),
});
