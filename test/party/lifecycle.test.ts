import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { distance } from '../../src/atlas/space.ts';
import { startsAt } from '../../src/atlas/starts.ts';
import { dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { onEachSeed, scenario } from '../support/scenario.ts';
import { wholeWorld } from '../support/worlds.ts';

const FIVE = [
  ['Alda', 'warrior', 'protection'],
  ['Bren', 'priest', 'holy'],
  ['Cole', 'mage', 'frost'],
  ['Dara', 'paladin', 'retribution'],
  ['Eben', 'rogue', 'combat'],
];
const NAMES = FIVE.map(([name]) => name);
const SPARE = ['Finn', 'priest', 'discipline'];
const [DUNGEON, AUTO] = [{ type: 'dungeon' }, { type: 'auto' }];

const botsOf = (list, more) =>
  list.map(([name, className, spec]) => ({
    name,
    spec,
    class: className,
    race: 'human',
    level: 16,
    kit: 'usual',
    ...more,
  }));

const world = await wholeWorld(1);
const [dungeon] = dungeonsOf(world);
const gate = world.table('teleports').find(({ name }) => name === 'dungeon15-1');
const at = { map: gate.map, x: gate.x, y: gate.y, z: gate.z };

/** Only the dungeon has creatures, which spares these tests the cost of a whole zone. */
const start = (seed, [first, ...others], more) =>
  scenario({
    ...{ seed, world, others, ...first, ...more },
    alter: (atlas) => ({
      creatureSpawns: atlas.table('creatureSpawns').filter(({ map }) => map === dungeon.map),
    }),
  });
const insideOf = ({ simulation }) => simulation.realm.runs()[0]?.members.toSorted() ?? [];
const said = ({ notices }, words) => notices.some(({ text }) => text.includes(words));

onEachSeed('a party of bots', (seed) => {
  test.each([
    ['tank', 'dies', 'Alda', 'kill'],
    ['tank', 'disconnects', 'Alda', 'disconnect'],
    ['healer', 'dies', 'Bren', 'kill'],
    ['healer', 'disconnects', 'Bren', 'disconnect'],
  ])('P13: the %s %s in mid-fight, and the paladin takes over', async (role, _, name, fate) => {
    const [first, ...others] = botsOf(FIVE);
    const run = await scenario({ seed, ...first, others, grouped: true });
    const foes = [0, 1, 2].map((turn) =>
      run.stage.spawn(creatureId('brute', 24), run.beside(run.place(), turn, 12)),
    );
    for (const foe of foes) run.stage.setOn(foe, 'Alda');
    await run.run(6);
    run.simulation.fleet.loader.pause();
    run.stage[fate](name);
    await run.run(1);
    const { members } = run.simulation.fleet.parties.of('Dara').briefing;
    expect(members.find((member) => member.role === role).name).toBe('Dara');
    if (role === 'healer') run.stage.setHealth('Alda', 0.35);
    const hasTakenOver = () =>
      role === 'healer'
        ? run.deeds('healed').some((deed) => deed.bot === 'Dara' && deed.target === run.stage.guidOf('Alda'))
        : foes.some((foe) => run.stage.isAlive(foe) && run.stage.victimOf(foe) === 'Dara');
    expect(await run.run(20, hasTakenOver)).toBe(true);
  });
});

test('one bot that is sent gathers a party from those under auto, and a leaver is replaced by its like', async () => {
  const [sent, ...others] = botsOf([...FIVE, SPARE], { at, activity: AUTO });
  const run = await start(1, [{ ...sent, activity: DUNGEON }, ...others]);
  expect(await run.run(120, () => insideOf(run).length === 5)).toBe(true);
  expect(insideOf(run)).toEqual(NAMES);
  run.play.order('Bren', { command: 'cancel' });
  expect(await run.run(600, () => insideOf(run).includes('Finn'))).toBe(true);
  expect(run.stage.groupOf('Alda').toSorted()).toEqual(['Alda', 'Cole', 'Dara', 'Eben', 'Finn']);
  expect(run.simulation.fleet.parties.of('Finn').briefing.members).toContainEqual(
    expect.objectContaining({ name: 'Finn', role: 'healer' }),
  );
});

test('auto sends bots on a run, and the party outlasts a restart of botsys', async () => {
  const run = await start(1, botsOf(FIVE, { at, activity: AUTO }), {
    realm: { mix: { activities: { dungeon: 1 } } },
  });
  const kills = () => run.simulation.realm.runs()[0]?.kills ?? 0;
  expect(await run.run(240, () => kills() > 0)).toBe(true);
  run.simulation.stopBotsys();
  await run.run(5);
  await run.simulation.startBotsys();
  const before = kills();
  expect(await run.run(300, () => kills() > before + 3)).toBe(true);
  expect(run.simulation.realm.runs()).toHaveLength(1);
});

test('a bot that finds no party gives up, and says what it lacked', async () => {
  const run = await start(1, botsOf(FIVE.slice(0, 1), { at, activity: DUNGEON }));
  expect(await run.run(1300, () => run.simulation.fleet.assignedTo('Alda').type === 'idle')).toBe(true);
  expect(said(run, 'it lacked healer, damage, damage, damage')).toBe(true);
});

test('!run has a fitting party on its way to the player within 30 s', async () => {
  const town = startsAt(world, world.origin(1, 1), 16)[0];
  const steps = [{ do: 'whisper', to: 'Cole', text: `!run ${dungeon.name}` }, { do: 'accept' }];
  const hal = { name: 'Hal', class: 'warlock', race: 'human', level: 16, at, steps };
  const run = await start(1, botsOf(FIVE, { at: town, activity: AUTO }), { humans: [hal], scripted: true });
  const yardsOff = () => NAMES.map((name) => distance(run.stage.placeOf(name), at));
  const before = yardsOff();
  await run.run(30);
  const [leader, ...bots] = run.stage.groupOf('Hal');
  expect([leader, bots.length]).toEqual(['Hal', 4]);
  expect(bots).toEqual(expect.arrayContaining(['Alda', 'Bren']));
  const nearer = NAMES.filter((_, index) => yardsOff()[index] < before[index] - 30);
  expect(nearer).toEqual(expect.arrayContaining(bots));
  const hasCome = (name) => distance(run.stage.placeOf(name), at) < 20;
  expect(await run.run(300, () => bots.every(hasCome))).toBe(true);
});

test('!group from another continent takes the bot that is near the player, and one from afar finds it', async () => {
  const overseas = world.table('graveyards').find(({ map }) => map !== at.map);
  const there = { map: overseas.map, x: overseas.x, y: overseas.y, z: overseas.z };
  const steps = [{ do: 'whisper', to: 'Bren', text: '!group healer tank' }, { do: 'accept' }];
  const hal = { name: 'Hal', class: 'warlock', race: 'human', level: 16, at: there, steps };
  const bots = [
    ...botsOf(FIVE.slice(0, 2), { at, activity: AUTO }),
    ...botsOf([['Finn', 'priest', 'holy']], { at: there, activity: AUTO }),
  ];
  const run = await start(1, bots, { humans: [hal], scripted: true });
  await run.run(30);
  expect(run.stage.groupOf('Hal').toSorted()).toEqual(['Alda', 'Finn', 'Hal']);
  const hasCome = () => run.place().map === there.map && distance(run.place(), there) < 20;
  expect(await run.run(2400, () => run.simulation.nowMs % 1000 === 0 && hasCome())).toBe(true);
});

test('a member that the operator sends to another dungeon leaves its party for that', async () => {
  const activity = { type: 'dungeon', dungeon: dungeon.map };
  const run = await start(1, botsOf(FIVE, { at, activity, level: 31 }));
  const { fleet } = run.simulation;
  await run.run(30, () => fleet.parties.of('Eben')?.phase === 'meeting');
  const elsewhere = { type: 'dungeon', dungeon: dungeonsOf(world)[1].map };
  run.play.order('Eben', { command: 'replace', activity: elsewhere });
  await run.run(120);
  expect([run.stage.groupOf('Eben'), fleet.assignedTo('Eben')]).toEqual([[], elsewhere]);
});
