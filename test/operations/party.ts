import { expect, test } from 'vitest';
import { dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { wholeWorld } from '../support/worlds.ts';
import { running } from './running.ts';

test('party forms, lists and disbands, and says why it cannot', async () => {
  const { type, play, fleet, bot, names, untilOnline } = await running('bots: 1\nactivity: idle', {
    world: wholeWorld,
  });
  const [{ map, name, levels }] = dungeonsOf(fleet.surroundings.atlas);
  const spawn = async (traits) => (await type(`spawn 1 ${traits}`)).data.bots[0].name;
  const [low] = names();
  const tank = await spawn(`class=warrior spec=protection side=alliance level=${levels[0]}`);
  const mage = await spawn(`class=mage side=alliance level=${levels[0]}`);
  const foe = await spawn('side=horde');
  const [fifth, sixth] = [await spawn('side=horde'), await spawn('side=horde')];
  const form = (...words) => type(`party form ${words.join(' ')}`);
  expect((await form(`${tank},${mage}`)).message).toMatch('not in the world');
  await untilOnline();

  expect((await form(tank)).message).toMatch('two bots at least');
  expect((await form(`${tank},${foe}`)).message).toMatch(`both sides (${tank}: alliance; ${foe}: horde)`);
  expect((await form('all', `dungeon=${map}`)).message).toMatch('takes 5 at most, not 6');
  expect((await form(`${tank},${low}`, `dungeon=${map} anyway=no`)).message).toMatch(
    new RegExp(`${low}: (below level|barred)`),
  );
  expect((await form(`${tank},${mage}`, `dungeon=${map}`)).message).toMatch(
    /2 would each need level \d+; it has no healer; add anyway/,
  );
  expect(fleet.parties.all.size).toBe(0);

  expect((await form(`${tank},${mage}`, `dungeon=${map} anyway`)).text).toBe(
    `Party 1 forms for ${name}: ${tank} (tank), ${mage}`,
  );
  await form(`${foe},${fifth},${sixth}`);
  expect((await form(`${tank},${low}`)).message).toMatch(`${tank}: in party 1 already`);
  await play(15, () => bot(foe).client.view.group?.members.length === 2 && bot(tank).client.view.group);
  await play(1);
  expect((await type('party')).data).toMatchObject([
    { id: 1, phase: 'meeting', dungeon: name },
    { id: 2, dungeon: null, members: { length: 3 } },
  ]);
  expect([tank, foe].map((each) => bot(each).summary().activity)).toEqual(['dungeon', 'idle']);

  expect((await type('party disband 7')).message).toMatch('no party 7');
  expect((await type('party disband 1')).data.disbanded).toEqual([1]);
  expect((await type(`party disband ${foe}`)).data.disbanded).toEqual([2]);
  const isFree = (each) => !bot(each).client.view.group && bot(each).summary().activity === 'idle';
  expect(await play(40, () => names().every(isFree))).toBe(true);
});
