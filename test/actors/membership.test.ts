import { expect, test } from 'vitest';
import { generatedEntry } from '../../actors/roster.ts';
import { fleetOf } from '../support/fleet.ts';

test('a fleet takes none of some bots if it has one of them already', async () => {
  const { simulation, atlas, roster } = await fleetOf({ bots: 1 });
  const { fleet } = simulation;
  const newcomer = generatedEntry(1, { atlas, seed: 1, activity: { type: 'idle' } });

  expect(() => fleet.add([newcomer, roster[0]])).toThrow(`the roster has ${roster[0].name} already`);
  expect(() => fleet.add([newcomer, newcomer])).toThrow(`the roster has ${newcomer.name} already`);
  expect(fleet.roster).toHaveLength(1);

  fleet.add([newcomer]);
  expect(fleet.bots.size).toBe(2);
});
