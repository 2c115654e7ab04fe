import { describe, expect, test } from 'vitest';
import { accountsOf, onOwnRealm, running } from './running.ts';

describe('spawn', () => {
  test('adds bots that play at their level, share the market, and are there after a restart', async () => {
    const config = 'bots: 2\nactivity: idle\nmarket: { listings: 16, goldPerDay: 8 }';
    const first = await running(config);
    await first.untilOnline();
    const { data } = await first.type('spawn 2 class=mage spec=Frost side=horde level=8 grind');
    const [kept, dropped] = data.bots.map(({ name }) => name);
    expect(await first.untilOnline()).toBe(true);
    expect(first.bot(kept).summary()).toMatchObject({
      class: 'mage',
      spec: 'frost',
      level: 8,
      activity: 'grind',
    });
    expect(first.realm.books().find(({ name }) => name === kept).copper).toBeGreaterThan(0);
    expect(first.bots().map(({ mind }) => mind.memory.market)).toMatchObject(
      Array(4).fill({ listings: { own: 3, neutral: 1 }, copperPerDay: 20_000, company: first.names() }),
    );
    expect(await first.play(90, () => first.bot(kept).summary().xp > 0)).toBe(true);
    const { xp } = first.bot(kept).summary();
    expect((await first.type('despawn all')).data.bots).toEqual([kept, dropped]);
    await first.type(`login ${kept}`);
    await first.stop();

    const second = await running(config, { folder: first.folder, flags: { bots: 1 } });
    expect(second.names()).toEqual([first.names()[0], kept]);
    await second.untilOnline();
    expect(second.bot(kept).summary()).toMatchObject({ spec: 'frost', level: 8, activity: 'grind', xp });
    expect(first.names()).not.toContain((await second.type('spawn 1')).data.bots[0].name);
  });

  test('refuses what cannot be, and adds nobody', async () => {
    const { type, fleet } = await running('bots: 1');
    for (const [line, cause] of [
      ['spawn 0', /N: /],
      ['spawn 1001', /1000/],
      ['spawn 2 level=61', /level/],
      ['spawn 2 class=mage spec=holy', /no holy mage profile/],
      ['spawn 2 class=paladin side=horde', /no horde paladin/],
      ['spawn 2 activity=dance', /no Activity dance/],
      ['despawn all', /no bot that matches is a spawned one/],
    ])
      expect((await type(line)).message, line).toMatch(cause);
    expect(fleet.bots.size).toBe(1);
    fleet.drain('a test', 1000);
    expect(await type('spawn 1')).toMatchObject({ error: 'stopped' });
  });

  test('lets other work run while it adds many, each with a name of its own', async () => {
    const { type, fleet } = await running('bots: 1');
    const sizes = new Set();
    const watching = setInterval(() => sizes.add(fleet.bots.size));
    await type('spawn 300').finally(() => clearInterval(watching));
    expect(fleet.bots.size).toBe(301);
    expect([...sizes].some((size) => size > 1 && size < 301)).toBe(true);
  });

  test("on the operator's realm, takes spare accounts within the limit, or says what to do", async () => {
    const accounts = ['warrior', 'priest', 'mage'].map((name) => ({
      account: name,
      password: 'secret',
      class: name,
    }));
    const config = `bots: 1\nplayerLimit: 14\n${accountsOf(...accounts)}`;
    const { type, fleet, stop, folder } = await onOwnRealm(config);
    expect((await type('spawn 1 level=5')).message).toMatch('botsys provision --level 5');
    expect((await type('spawn 4')).message).toMatch(/room for 3 more.* to 15, then reload/);
    expect((await type('spawn 3')).message).toMatch('run botsys accounts --bots 4');
    expect(fleet.bots.size).toBe(1);
    expect((await type('spawn 1 spec=fire idle')).data.bots).toMatchObject([{ class: 'mage', spec: 'fire' }]);
    await stop();
    expect((await onOwnRealm(config, { folder })).fleet.roster).toMatchObject([
      { account: 'warrior' },
      { account: 'mage', spec: 'fire', activity: { type: 'idle' } },
    ]);
  });
});
