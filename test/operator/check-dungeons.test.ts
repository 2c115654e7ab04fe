import { expect, test } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { checkDungeons } from '../../src/operator/doctor/check-dungeons.ts';
import { testWorld, wholeWorld } from '../support/worlds.ts';

function findings(atlas, bots, type = 'dungeon') {
  const roster = generateRoster({ atlas, seed: 0, bots, activity: { type } });
  return checkDungeons(atlas, roster, 'vMaNGOS').map(
    ({ status, check, text }) => `${status} ${check}: ${text}`,
  );
}

test('doctor counts the parties of a roster, and names the hourly limit', async () => {
  const atlas = await wholeWorld();
  expect(findings(atlas, 50)).toEqual([
    'ok dungeons: 3 in the atlas, each with its navmesh',
    'ok parties: 50 bots for dungeons fill 10 parties',
    expect.stringMatching(/^note instances: .*Instance\.PerHourLimit/),
  ]);
  expect(findings(atlas, 7)[1]).toMatch(/^warn parties: 7 bots for dungeons fill 1 party, without \w+, \w+$/);
  expect(findings(atlas, 5, 'grind')).toEqual([]);
});

test('a druid that another party needs as its tank is not taken for damage', async () => {
  const specs = [
    'warrior protection',
    'priest holy',
    'druid feral',
    'priest holy',
    ...Array(3).fill(['mage frost', 'rogue combat']).flat(),
  ];
  const roster = specs.map((each, i) => {
    const [name, spec] = each.split(' ');
    return { name: `Bot${i}`, race: 'human', class: name, spec, activity: { type: 'dungeon' } };
  });
  expect(checkDungeons(await wholeWorld(), roster, undefined)[1].text).toBe(
    '10 bots for dungeons fill 2 parties',
  );
});

test('doctor warns of a dungeon with no navmesh, and of an atlas with no dungeon', async () => {
  const atlas = await wholeWorld();
  const navmesh = atlas.navmesh.bind(atlas);
  atlas.navmesh = (map, ...grid) => (map === 47 ? undefined : navmesh(map, ...grid));
  expect(findings(atlas, 5)[0]).toMatch(/^warn dungeons: the atlas lacks a navmesh in Warrens of \w+$/);
  expect(findings(await testWorld(), 5)[0]).toMatch(/^warn dungeons: the atlas has no dungeon/);
});
