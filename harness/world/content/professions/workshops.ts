import { type GameObject, GameObjectType } from '../../../../src/atlas/content.ts';
import { dataOf } from '../game-objects.ts';
import { Focus } from './recipe-parts.ts';

const REACH_YARDS = 10;

const focus = (id: number, name: string, displayId: number, kind: number): GameObject => ({
  id,
  name,
  displayId,
  type: GameObjectType.spellFocus,
  data: dataOf(kind, REACH_YARDS),
});

/** Every town has one of each. */
export const WORKSHOPS = [
  focus(1685, 'Furnace', 209, Focus.forge),
  focus(1744, 'Iron block', 166, Focus.anvil),
  focus(1915, 'Hearth', 192, Focus.fire),
];

export const CAMPFIRE = focus(29784, 'Wayside fire', 192, Focus.fire);

export const BOBBER: GameObject = {
  id: 35591,
  name: 'Float',
  displayId: 668,
  type: GameObjectType.bobber,
  data: dataOf(),
};
