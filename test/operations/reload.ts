import { describe, expect, test } from 'vitest';
import { Steward } from '../../src/cli/running/steward.ts';
import { replay } from '../../src/index.ts';
import { accountsOf, onOwnRealm, running } from './running.ts';

const keysOf = (notes) => notes.map(({ key }) => key);
const PACIFIST = 'class: warrior\nspec: arms\nrotation:\nbuffs:\n';

describe('reload', () => {
  test('changes bots as they play, and a recording that spans it replays', async () => {
    const files = { 'arms.yaml': PACIFIST };
    const { type, write, play, untilOnline, bots, notices, fleet, hosts, run, recorder } = await running(
      'bots: 2\nactivity: idle',
      { files },
    );
    const creature = fleet.surroundings.atlas.table('creatures')[0].id;
    await untilOnline();
    await type('record start');
    await play(2);
    write(`- creature: ${creature}\n  faceAway: yes`, 'tactics.yaml');
    write(
      `bots: 3\nactivity: grind\nmasters: [maren]\nmarket: { goldPerDay: 3 }\nprofiles: arms.yaml\ntactics: tactics.yaml
drain: 5s\nallowedHosts: [example.org]\nflightRecorder: no\ngroupsWith: masters\nport: 1`,
    );
    const { data } = await type('reload');
    expect(keysOf(data.changed).sort().join(' ')).toBe(
      'activity allowedHosts bots drain flightRecorder groupsWith market masters profiles tactics',
    );
    expect(data.needRestart).toEqual([{ key: 'port', text: 'from 8470 to 1' }]);
    expect([hosts, run.settings.drain, recorder.state.flights]).toEqual([[['example.org']], 5, null]);
    const [warrior] = bots();
    expect(await play(90, () => warrior.summary().xp > 0)).toBe(true);
    expect(warrior.mind.profile.lists.rotation).toEqual([]);
    for (const { mind, client } of bots()) {
      expect(mind.memory).toMatchObject({
        allegiance: { masters: ['Maren'] },
        market: { copperPerDay: 10_000 },
      });
      expect(client.tactics).toMatchObject([{ creature }]);
    }
    expect(notices.filter(({ text }) => text === 'entered the world')).toHaveLength(3);
    expect(await replay((await type('record stop')).data.path)).toMatchObject({ identical: true, bots: 3 });

    // This one starts from a checkpoint, and so needs the new profile to be in that.
    await type(`record start ${warrior.name}`);
    const { xp } = warrior.summary();
    expect(await play(90, () => warrior.summary().xp > xp)).toBe(true);
    expect(await replay((await type('record stop')).data.path)).toMatchObject({ identical: true, bots: 1 });
    expect((await type('reload')).data).toMatchObject({ changed: [], needRestart: [{ key: 'port' }] });
  });

  test('a fault anywhere changes nothing', async () => {
    const files = { 'bad.yaml': 'class: wizard', 'tactics.yaml': '- creature: Nobody' };
    const { type, write, run, fleet } = await running('bots: 1', { files });
    const { settings } = run;
    for (const [fault, cause] of [
      ['playerlimt: 3', /botsys\.yaml:3: unknown key playerlimt; did you mean playerLimit/],
      ['auto: { zones: { Nowhere: 1 } }', /no zone Nowhere/],
      ['activity: { type: travel, to: Nowhere }', /activity travel: .* named Nowhere/],
      ['profiles: bad.yaml', /bad\.yaml:1/],
      ['tactics: tactics.yaml', /tactics\.yaml:1/],
      ['links: missing.yaml', /missing\.yaml/],
    ]) {
      write(`bots: 2\nmasters: [Maren]\n${fault}`);
      expect((await type('reload')).message).toMatch(cause);
    }
    expect(run.settings).toBe(settings);
    expect([fleet.bots.size, fleet.policy.masters]).toEqual([1, undefined]);
  });

  test('a botsys.yaml that has gone is not taken for an empty one', async () => {
    const { folder, run } = await running('bots: 1');
    const steward = new Steward({ run }, { data: folder, atlas: run.settings.atlas }, { bots: 1 });
    await expect(steward.reload()).rejects.toThrow('botsys.yaml has gone');
  });

  test('a flag overrides the file, and a command lasts until the Activity is edited', async () => {
    const { type, write, fleet, names } = await running('bots: 1\nactivity: idle', { flags: { bots: 2 } });
    await type(`replace ${names()[0]} grind`);
    write('bots: 5\nactivity: idle');
    expect((await type('reload')).data).toEqual({ changed: [], needRestart: [], overridden: ['bots'] });
    expect(names().map((name) => fleet.assignedTo(name).type)).toEqual(['grind', 'idle']);
    write('activity: quest');
    await type('reload');
    expect(names().map((name) => fleet.assignedTo(name).type)).toEqual(['quest', 'quest']);
  });

  test('bots that rest come back when the hours are taken out', async () => {
    const { type, write, play, fleet, untilOnline } = await running(
      "bots: 1\nauto: { online: { '00:00': 0% } }",
    );
    await play(1);
    expect(fleet.loader.describe().wanted).toBe(0);
    write('bots: 1');
    await type('reload');
    expect(await untilOnline()).toBe(true);
  });

  test('accounts come and change, none is dropped, and no password is told', async () => {
    const [one, two, three] = ['one', 'two', 'three'].map((account) => ({ account, password: 'hunter2' }));
    const { type, write, fleet, logged, bots } = await onOwnRealm(accountsOf(one, two));
    const realmAt = (port) => `realm: 127.0.0.1:${port}\nplayerLimit: 11\n`;
    const rest = `console: { soap: 127.0.0.1, account: admin, password: hunter4 }\n${accountsOf({ ...one, password: 'hunter3', activity: 'grind' }, three)}`;
    write(realmAt(3725) + rest);
    const elsewhere = await type('reload');
    expect(elsewhere.data.changed).toEqual([]);
    expect(keysOf(elsewhere.data.needRestart)).toEqual(expect.arrayContaining(['realm', 'accounts']));

    write(realmAt(3724) + rest);
    const answer = await type('reload');
    expect(keysOf(answer.data.changed)).toEqual(['playerLimit', 'console', 'activity', 'accounts', 'bots']);
    expect(answer.data.needRestart).toEqual([
      { key: 'bots', text: `no longer on the roster: ${bots()[1].name}` },
    ]);
    expect(bots().map(({ mind }) => mind.account.password)).toEqual(['hunter3', 'hunter2', 'hunter2']);
    expect(fleet.loader.describe().wanted).toBe(1);
    expect(JSON.stringify([elsewhere, answer, logged])).not.toMatch(/hunter\d/);
  });
});
