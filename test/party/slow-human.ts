import { expect } from 'vitest';
import { STEPS } from '../../harness/sim/scenario/steps.ts';
import { distance } from '../../src/atlas/space.ts';
import { Effect } from '../../src/atlas/spells.ts';
import { riseOnTheSpot } from '../../src/client/actions.ts';
import { isInCombat } from '../../src/client/units.ts';
import { activeSpellsOf } from '../../src/decision/commands/words/fighting.ts';
import { dungeonOf, world } from '../dungeon/stage.ts';
import { scenario } from '../support/scenario.ts';

// To keep these short, the dungeon holds three packs and one boss, with half their health and all their damage.

const { map, level, survey, boss, brute, along } = dungeonOf(1);

export { along };

const BOTS = {
  tank: ['Alda', 'warrior', 'protection'],
  healer: ['Bren', 'priest', 'holy'],
  damage: ['Eben', 'rogue', 'combat'],
  mage: ['Cole', 'mage', 'frost'],
  paladin: ['Dara', 'paladin', 'retribution'],
};
export const PACKS = { first: [55, 57], second: [72], third: [125, 127] };
export const BOSS_YARDS = 175;
export const SLOW_SECONDS = 4;

/** Hal has the place of one of the five, and leads the group. */
export async function partyWith(role, { packs = Object.values(PACKS) } = {}) {
  const common = { race: 'human', kit: 'usual', level, at: { map, ...survey.start } };
  const who = ([name, className, spec]) => ({ name, spec, class: className, ...common });
  const [first, ...others] = Object.entries(BOTS)
    .filter(([post]) => post !== role)
    .map(([, bot]) => ({ ...who(bot), activity: { type: 'auto' } }));
  const plain = { map, facing: 0, respawnSeconds: [7200, 7200], wanderYards: 0, patrol: [] };
  const spawns = [
    ...packs.flat().map((yards) => ({ entry: brute, ...along(yards) })),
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
      yield* take('wait', { for: role === 'healer' ? SLOW_SECONDS / 4 : SLOW_SECONDS });
      const hurt = [view.self, ...names.map((name) => view.units.get(stage.guidOf(name)))].find(
        (unit) => unit?.health && unit.health < 0.65 * unit.maxHealth,
      );
      if (role === 'healer' && hurt)
        yield* attempt('cast', { spell: heal.id, target: hurt.guid, readyAtMs: 0 });
      else if (role !== 'healer' && foes()[0]) yield* attempt('hunt', { subject: foes()[0].guid });
    }
  }

  async function act(seconds, doing) {
    expect(await run.run(seconds, () => doing.next().done)).toBe(true);
  }

  return {
    ...run,
    ...{ names, take, walk, fight, foes },
    record: () => simulation.realm.runs()[0],
    roleOf: (name) =>
      simulation.fleet.parties.of(name).briefing.members.find((each) => each.name === name).role,
    furthest: () => Math.max(...names.map((name) => distance(stage.placeOf(name), stage.placeOf('Hal')))),
    act,
    /** If it is told to have the party lead, it does so until it is on its feet. */
    async acceptRaising(seconds) {
      const isOffered = () => view.raisedBy !== 0;
      const isAdvised = () => run.deeds('toldGroup').some(({ text }) => text.includes('say lead'));
      await run.run(seconds, () => isOffered() || isAdvised());
      const handsOver = !isOffered();
      if (handsOver) await act(10, take('tell-group', { text: 'lead' }));
      expect(await run.run(seconds, isOffered)).toBe(true);
      riseOnTheSpot(hal.client);
      expect(await run.run(3, () => stage.isAlive('Hal'))).toBe(true);
      if (handsOver) await act(10, take('tell-group', { text: 'follow' }));
    },
  };
}
