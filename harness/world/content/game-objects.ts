import { type GameObject, GameObjectType } from '../../../src/atlas/content.ts';

const DATA_COLUMNS = 24;

export const MAILBOX: GameObject = {
  id: 90_001,
  name: 'Letter box',
  displayId: 1,
  type: GameObjectType.mailbox,
  data: Array(DATA_COLUMNS).fill(0),
};
