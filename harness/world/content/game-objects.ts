import { type GameObject, GameObjectType } from '../../../src/atlas/content.ts';

const DATA_COLUMNS = 24;

/** These values, and then zeros. */
export const dataOf = (...first: number[]): number[] =>
  Array.from({ length: DATA_COLUMNS }, (_, i) => first[i] ?? 0);

export const MAILBOX: GameObject = {
  id: 90_001,
  name: 'Letter box',
  displayId: 1,
  type: GameObjectType.mailbox,
  data: dataOf(),
};
