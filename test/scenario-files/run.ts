import { join } from 'node:path';
import { expect } from 'vitest';
import { ScenarioFile } from '../../src/cli/scenario-file.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';

export const EXAMPLES = join(import.meta.dirname, '../../examples/scenarios');

const atlas = await testWorld(1);

export const read = (text) => ScenarioFile.read(join(scratchFolder({ 'bug.yaml': text }), 'bug.yaml'));

export async function runFile(file, { worldSeed = 1, world = atlas, ...options } = {}) {
  const prepared = await file.prepare({ atlas: world, worldSeed });
  return prepared.run({ seed: 1, seconds: file.settings.for ?? 1, ...options });
}

/** In the world of seed 1, with none of its creatures. That line comes last, so that it moves no other. */
export const run = async (text, options) => runFile(await read(`${text}\ncreatures: none`), options);

export const failuresOf = ({ expectations }) =>
  expectations.filter(({ met }) => !met).map(({ expected, found }) => `${expected}: ${found}`);

export function expectMet(report) {
  expect(report.expectations.length).toBeGreaterThan(0);
  expect(failuresOf(report)).toEqual([]);
  expect(report.violations).toEqual([]);
}
