import { describe, expect, test } from 'vitest';
import { STEPS } from '../../harness/sim/scenario/steps.ts';
import { distance } from '../../src/atlas/space.ts';
import { Effect } from '../../src/atlas/spells.ts';
import { isInCombat } from '../../src/client/units.ts';
import { activeSpellsOf } from '../../src/decision/commands/words/fighting.ts';
import { dungeonOf, world } from '../dungeon/stage.ts';
import { scenario } from '../support/scenario.ts';

// To keep these short, the dungeon holds three packs and one boss, with half their health and all their damage.

const { map, level, survey, boss, brute, along } = dungeonOf(1);
const BOTS = {
  tank: ['Alda', 'warrior', 'protection'],
  healer: ['Bren', 'priest', 'holy'],
  damage: ['Eben', 'rogue', 'combat'],
  mage: ['Cole', 'mage', 'frost'],
  paladin: ['Dara', 'paladin', 'retribution'],
};
const PACKS = { first: [55, 57], second: [72], third: [125, 127] };
const BOSS_YARDS = 175;
const SLOW_SECONDS = 2;

/** Hal has the place of one of the five, and leads the group. */
async function partyWith(role) {
  const common = { race: 'human', kit: 'usual', level, at: { map, ...survey.start } };
  const who = ([name, className, spec]) => ({ name, spec, class: className, ...common });
  const [first, ...others] = Object.entries(BOTS)
    .filter(([post]) => post !== role)
    .map(([, bot]) => ({ ...who(bot), activity: { type: 'auto' } }));
  const plain = { map, facing: 0, respawnSeconds: [7200, 7200], wanderYards: 0, patrol: [] };
  const spawns = [
    ...Object.values(PACKS).flatMap((pack) => pack.map((yards) => ({ entry: brute, ...along(yards) }))),
    { entry: boss, ...along(BOSS_YARDS) },
  ];
  const run = await scenario({
    ...{ world, others, ...first, grouped: true },
    humans: [{ ...who(BOTS[role]), name: 'Hal', steps: [] }],
    alter: (atlas) => ({
      creatureSpawns: spawns.map((spawn, index) => ({ ...plain, id: index + 1, ...spawn })),
      creatureLinks: [],
      spawnPools: [],
      creatures: atlas
        .table('creatures')
        .map((each) =>
          [brute, boss].includes(each.id) ? { ...each, health: each.health.map((n) => n >> 1) } : each,
        ),
      instances: atlas
        .table('instances')
        .map((each) => (each.id === map ? { ...each, bosses: [boss] } : each)),
    }),
  });
  const { play, stage, simulation } = run;
  const [hal] = play.humans;
  const { view } = hal.client;
  const names = [first, ...others].map(({ name }) => name);
  const take = (verb, values) => STEPS[verb].take(play, hal, values);
  const foes = () => [...view.units.values()].filter((unit) => unit.entry && unit.health && isInCombat(unit));
  const heal = activeSpellsOf(hal.client).findLast(({ effects }) => effects[0].kind === Effect.heal);

  /** Unlike a step, it may fail, as a player's tries do. */
  function* attempt(chart, input, isNeedless = () => false) {
    const job = { chart, input: () => input };
    hal.job = job;
    do yield;
    while (!job.outcome && !isNeedless());
    hal.job = undefined;
  }
  const walk = (to, rangeYards, isNeedless) => attempt('goTo', { to, rangeYards, by: 'path' }, isNeedless);

  /** It takes a while to see what is to be done, each time. */
  function* fight() {
    while (foes().length > 0 && view.self.health > 0) {
      yield* take('wait', { for: role === 'healer' ? SLOW_SECONDS / 2 : SLOW_SECONDS });
      const hurt = [view.self, ...names.map((name) => view.units.get(stage.guidOf(name)))].find(
        (unit) => unit?.health && unit.health < 0.65 * unit.maxHealth,
      );
      if (role === 'healer' && hurt)
        yield* attempt('cast', { spell: heal.id, target: hurt.guid, readyAtMs: 0 });
      else if (role !== 'healer' && foes()[0]) yield* attempt('hunt', { subject: foes()[0].guid });
    }
  }

  return {
    ...run,
    ...{ names, take, walk, fight, foes },
    record: () => simulation.realm.runs()[0],
    roleOf: (name) =>
      simulation.fleet.parties.of(name).briefing.members.find((each) => each.name === name).role,
    furthest: () => Math.max(...names.map((name) => distance(stage.placeOf(name), stage.placeOf('Hal')))),
    async act(seconds, doing) {
      expect(await run.run(seconds, () => doing.next().done)).toBe(true);
    },
  };
}

describe.each([
  ['tank', 'tank'],
  ['healer', 'healer'],
  ['damage', 'melee'],
])('a slow human as %s', (role, cast) => {
  test('leads: pulls two packs at once, walks away, comes back, and clears', async () => {
    const party = await partyWith(role);
    const { walk, fight, foes } = party;
    await party.run(8);
    expect(party.roleOf('Hal')).toBe(cast);
    await party.act(60, walk(along(66), 1));
    expect(foes()).toHaveLength(3);
    await party.act(180, fight());
    expect(party.record().kills).toBe(3);
    await party.act(60, walk(along(10), 1));
    await party.run(45);
    expect(party.furthest()).toBeLessThan(30);
    for (const yards of [PACKS.third[0], BOSS_YARDS]) {
      await party.act(
        60,
        walk(along(yards), 1, () => foes().length > 0),
      );
      await party.act(300, fight());
      await party.run(45);
    }
    expect(party.record()).toMatchObject({ cleared: true, wipes: [] });
    expect([party.deeds('died'), party.violations]).toEqual([[], []]);
  });

  test('is led: brings a second pack into a fight, walks away, is waited for, and keeps its party after the run', async () => {
    const party = await partyWith(role);
    const { take, walk, fight, foes, stage } = party;
    const isFighting = () => foes().length > 0;
    function* trail() {
      while (!isFighting()) {
        yield* take('wait', { for: SLOW_SECONDS });
        yield* walk(stage.placeOf('Dara'), 8, isFighting);
      }
    }
    await party.run(3);
    await party.act(10, take('tell-group', { text: 'lead' }));
    await party.act(120, trail());
    const isSecondIn = () => stage.creaturesWith('Hal').some(({ spawn, fights }) => spawn === 3 && fights);
    await party.act(60, walk(along(PACKS.second[0]), 1, isSecondIn));
    expect([isSecondIn(), party.record().kills < PACKS.first.length]).toEqual([true, true]);
    await party.act(60, walk(stage.placeOf('Dara'), 3));
    await party.act(180, fight());
    expect(party.record().kills).toBe(3);
    await party.act(60, walk(along(2), 1));
    await party.run(60);
    expect(party.record().kills).toBe(3);
    expect(party.deeds('toldGroup').map(({ text }) => text)).toContain('Waiting for Hal to catch up.');
    for (const _ of ['pack', 'boss']) {
      await party.act(300, trail());
      await party.act(300, fight());
    }
    expect(party.record()).toMatchObject({ cleared: true, wipes: [] });
    expect([party.deeds('died'), party.violations]).toEqual([[], []]);
    await party.run(30);
    await party.act(60, walk(along(60), 1));
    await party.run(20);
    expect([stage.groupOf('Hal').length, party.furthest() < 30]).toEqual([5, true]);
  });
});
