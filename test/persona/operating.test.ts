import { describe, expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { accountsOf, onOwnRealm, running } from '../operations/running.ts';
import { run as runScenario } from '../scenario-files/run.ts';
import { fleetOf } from '../support/fleet.ts';

const personasOf = ({ bots }) => bots().map((bot) => bot.detail().persona);

describe('the config', () => {
  test('each bot has its own by default, and keeps it under another seed', async () => {
    const first = await running('bots: 3');
    const drawn = personasOf(first);
    expect(new Set(drawn.map(({ traits }) => JSON.stringify(traits))).size).toBe(3);
    await first.stop();
    const again = await running('bots: 3\nseed: 2', { folder: first.folder });
    expect(personasOf(again)).toEqual(drawn);
  });

  test("an account's word comes before the roster's, and that before the draw", async () => {
    const accounts = accountsOf(
      { account: 'a', password: 'p' },
      {
        account: 'b',
        password: 'p',
        persona: { traits: { boldness: 0.1 }, voice: { casual: 'no' }, hours: '22:30-01:00' },
      },
      { account: 'c', password: 'p', persona: 'off' },
    );
    const all =
      'personas: { traits: { boldness: 0.8-1 }, tastes: { professions: { Fishing: 1 } }, voice: { tone: dry } }';
    const [a, b, c] = personasOf(await onOwnRealm(`${all}\n${accounts}`));
    expect(a.traits.boldness).toBeGreaterThanOrEqual(0.8);
    expect(a.likes).toContain('fishing');
    expect(b).toMatchObject({
      traits: { boldness: 0.1 },
      voice: { tone: 'dry', isCasual: false },
      hours: '22:30-01:00',
    });
    expect(c).toBeNull();
  });

  test.each([
    ['{ traits: { boldnes: 1 } }', /:1: unknown key boldnes; did you mean boldness\?/],
    [
      '{ traits: { boldness: 0.9-0.1 } }',
      /:1: personas.traits.boldness: Expected a number from 0 to 1, or a range/,
    ],
    ['{ traits: { boldness: -1 } }', /Expected a number from 0 to 1/],
    ['{ tastes: { activities: { quest: 2 } } }', /Expected a number from -1 to 1/],
    ['{ tastes: { zones: { Nowhere: 1 } } }', /tastes.zones: this world has no zone Nowhere/],
    ['{ hours: evening }', /Expected two times/],
    ['[bold]', /Expected on, off, or some of the keys/],
  ])('refuses %s', async (value, message) => {
    await expect(running(`personas: ${value}`)).rejects.toThrow(message);
  });

  test('a reload changes personas and turns them off and on, and a recording of it replays', async () => {
    const world = await running('bots: 1');
    const { type, write, play, untilOnline, names, bots, realm } = world;
    const reload = async (personas) => {
      write(`bots: 1\npersonas: ${personas}`);
      expect((await type('reload')).data.changed).toMatchObject([{ key: 'personas' }]);
      await play(15);
      return personasOf(world)[0];
    };
    await untilOnline();
    await type('record start');
    realm.stage.kill(names()[0]);
    const changed = await reload('{ traits: { alertness: 0 } }');
    expect(changed).toMatchObject({ traits: { alertness: 0 }, memories: [expect.stringMatching(/^died/)] });
    expect(JSON.stringify((await type(`show ${names()[0]}`)).blocks)).toContain('dreamy');
    expect(await reload('off')).toBeNull();
    expect(await reload('{ traits: { alertness: 0 } }')).toEqual(changed);
    expect(await play(150, () => bots()[0].summary().objective === 'pause')).toBe(true);
    await play(3);
    expect(await replay((await type('record stop')).data.path)).toMatchObject({ identical: true });
  });

  test('a scenario file names the line of a taste that its world cannot meet', async () => {
    await expect(runScenario('party:\n  - persona: { tastes: { zones: { Nowhere: 1 } } }')).rejects.toThrow(
      /bug.yaml:2: .*no zone Nowhere/,
    );
  });
});

describe('hours of play', () => {
  const HOURS = [
    [1080, 1380],
    [1320, 120],
    [480, 720],
  ].map(([from, to]) => ({ hours: { from, to } }));
  async function onlineAt(times, options) {
    let hour = 0;
    const change = (roster) => {
      for (const [seat, entry] of roster.entries()) entry.persona = HOURS[seat] ?? HOURS[0];
      roster[3].activity = { type: 'idle' };
    };
    const mix = { activities: { idle: 1 }, ...options.mix };
    const world = await fleetOf({
      bots: 4,
      activity: { type: 'auto' },
      change,
      localMinutes: () => 60 * hour,
      ...options,
      mix,
    });
    const seen = [];
    for (hour of times) {
      await world.run(seen.length === 0 ? 5 : 90);
      seen.push(
        world
          .online()
          .map((name) => world.names.indexOf(name))
          .sort()
          .join(''),
      );
    }
    return seen;
  }

  test('count for nothing by default', async () => {
    expect(await onlineAt([4], { personas: {} })).toEqual(['0123']);
  });

  test('are kept if the operator says so, by the bots under auto', async () => {
    expect(await onlineAt([22.5, 25, 28], { personas: { keepHours: true } })).toEqual(['013', '13', '3']);
  });

  test("say who is online, where the operator's share says how many", async () => {
    const mix = { online: [{ minute: 0, share: 1 / 3 }] };
    expect(await onlineAt([7, 22], { mix, personas: { keepHours: true } })).toEqual(['23', '03']);
  });
});
