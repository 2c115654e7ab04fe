import { expect, test } from 'vitest';
import { LineTally } from '../../harness/sim/specs/line-tally.ts';
import { runTrial } from '../../harness/sim/specs/trial.ts';
import { BUILT_IN } from '../../profiles/catalog.ts';
import { frost } from '../../profiles/mage/frost.ts';
import { wholeWorld } from '../support/worlds.ts';

test('every spec kills with its spells, within the rules, and a line that cannot fire is reported', async () => {
  const hopeless = { ...frost, spec: 'hopeless', rotation: ['Frostbolt', 'Fireball if level > 60'] };
  const tally = new LineTally();
  const atlas = await wholeWorld(1, 50);
  const showings = await runTrial({
    atlas,
    level: 30,
    seconds: 200,
    seed: 1,
    profiles: [...BUILT_IN, hopeless],
    tally,
  });
  for (const { spec, killsPerHour, casts, violations } of showings) {
    expect(killsPerHour, spec).toBeGreaterThan(0);
    expect(casts, spec).toBeGreaterThan(3);
    expect(violations, spec).toEqual([]);
  }
  const { unfired } = tally.report([hopeless]);
  expect(unfired).toContain('hopeless mage, rotation: Fireball if level > 60');
  expect(unfired).not.toContain('hopeless mage, rotation: Frostbolt');
});
