import { describe, expect, test } from 'vitest';
import { Townsfolk } from '../../harness/world/content/creature-ids.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { propose } from '../../src/client/deals.ts';
import { acceptTrade, proposeTrade } from '../../src/client/trade.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { builderOf } from '../quests/hamlet.ts';
import { atlas, GOLD, itemThat, SEED } from '../upkeep/town.ts';
import { HEALER, LEADER, link, MAGE, sharedCompany, TANK } from './company.ts';

const flagsOf = ({ entry }) => atlas.find('creatures', entry).npcFlags;
const townsfolk = atlas.table('creatureSpawns').filter((spawn) => spawn.map === 0 && flagsOf(spawn));
const grey = itemThat(
  ({ quality, sellCopper, inventoryType }) => quality === 0 && sellCopper && !inventoryType,
);
const cloth = itemThat((item) => item.class === ItemClass.tradeGoods && item.sellCopper > 0);
const rags = itemThat((item) => item.inventoryType === 5 && item.subclass === 1 && item.requiredLevel <= 1);
const quests = {};
const prizes = [grey, cloth];

describe('chat commands in a town', () => {
  const town = sharedCompany(async () => {
    const { rows, quest, person, beside, at, contacts } = await builderOf();
    rows.creatureSpawns = [...townsfolk];
    const giver = contacts(person(beside(at.start, 0, 6), { name: 'Giver' }));
    const choices = prizes.map(({ id }) => ({ id, count: 1 }));
    for (const name of ['Alpha', 'Beta', 'Gamma', 'Delta']) {
      const reward = { experience: 10, ...(name !== 'Alpha' && { choices }) };
      quests[name] = quest({ name, level: 20, givers: giver, enders: giver, reward });
    }
    return {
      seed: SEED,
      alter: () => rows,
      bots: [TANK, HEALER, MAGE].map((bot) => ({ copper: 10 * GOLD, ...bot })),
    };
  });

  /** Puts everybody beside a tradesman. */
  async function goTo(isMeant) {
    const spot = town.beside(townsfolk.find(isMeant), townsfolk.find(isMeant).facing, 3);
    for (const name of [LEADER, ...town.names]) town.stage.teleport(name, spot);
    await town.wait(3);
  }
  const goToA = (trade) => goTo((spawn) => flagsOf(spawn) & NpcFlag[trade]);
  const until = (name, kind, count = 1) => ({ until: () => town.did(name, kind).length >= count });
  const answerers = () => town.names.filter((name) => town.said(name).length > 0);
  const giverGuid = () =>
    [...town.human().client.view.units.values()].find(
      ({ entry }) => town.atlas.find('creatures', entry)?.name === 'Giver',
    ).guid;

  test.each([
    ['@tank', ['Brann']],
    ['@Healer', ['Pia']],
    ['@dps', ['Moira']],
    ['@melee', ['Brann']],
    ['@ranged', ['Pia', 'Moira']],
    ['@MAGE', ['Moira']],
    ['@group1', ['Brann', 'Pia', 'Moira']],
    ['@group2', []],
    ['@10-20 @ranged @priest', ['Pia']],
    ['@21-60', []],
  ])('%s selects %j', async (selector, names) => {
    await town.tell(`${selector} who`);
    expect(answerers()).toEqual(names);
  });

  test('#p replies in party chat, and #w, #a and a channel that it is not in by whisper', async () => {
    await town.tell('#p @tank stay\\\\#r @heal stay\\\\#w @dps stay');
    expect(['Brann', 'Pia'].map((name) => town.did(name, 'toldGroup')[0].text)).toEqual([
      'Staying',
      'Staying',
    ]);
    expect(answerers()).toEqual(['Moira']);
    expect(await town.whisper('Brann', '#g follow\\\\#a ll ?')).toEqual(['Following', 'Loot strategy: all']);
  });

  test("the Mangosbot addon's questions get the replies that it reads, and other addons get none", async () => {
    const fromAddon = (text) =>
      town.human().client.send('CMSG_MESSAGECHAT', { type: ChatType.party, language: 0xffffffff, text });
    fromAddon('Meter\tstay');
    fromAddon(
      'BOT\t#a ll ?\\\\#a formation ?\\\\#a stance ?\\\\#a co ?\\\\#a nc ?\\\\#a save mana ?\\\\#a rti ?',
    );
    await town.wait(3);
    expect(town.said('Pia')).toEqual([
      'Loot strategy: all',
      'Formation: near',
      'Strategies: heal, aoe, cc, threat, boost',
      'Strategies: nc, follow, loot, gather, food, buff',
      'Mana save level: 1',
      'rti: skull',
      'rti cc: moon',
    ]);
  });

  test('talk that merely begins like a command is left alone', async () => {
    for (const line of [
      'who is the tank',
      'stay close please',
      'u there?',
      'r u ready',
      'run away',
      'help me',
      's',
    ])
      await town.tell(line, { seconds: 0.3 });
    expect(answerers()).toEqual([]);
  });

  test('a flood of orders is answered at a pace that no emulator mutes', async () => {
    for (let i = 0; i < 30; i++)
      await town.whisper('Pia', `wait for attack time ${i}\\\\spells\\\\help`, { seconds: 0.1 });
    await town.wait(25);
    const times = town.did('Pia', 'whispered').map(({ atSeconds }) => atSeconds);
    expect(times.length).toBeGreaterThan(10);
    expect(times.length).toBeLessThan(30);
    expect(times.every((at, i) => !(times[i + 8] - at < 1))).toBe(true);
  });

  test('stats, items, spells, los, who and help', async () => {
    town.stage.give('Moira', cloth.id, 3);
    const ask = async (text) => (await town.whisper('Moira', text, { seconds: 3 })).join(' ');
    expect(await ask('STATS')).toMatch(/^Stats: 10g 0s 0c, \d+\/\d+ slots free, 100% durability/);
    expect(await ask('items')).toContain(`[${cloth.name}]x3`);
    expect(await ask('spells')).toContain(atlas.find('spells', 116).name);
    expect(await ask('los')).toMatch(/Giver \(\d+ yd\)/);
    expect(await ask('Who')).toMatch(/^Level 20 frost mage, ranged, in /);
    expect(await ask('help')).toMatch(/^Commands: follow, stay, .*!run/);
    expect(await ask('help rti cc')).toMatch(/^Usage: rti cc \[ICON\]/);
    expect(await ask('dance')).toMatch(/help/);
  });

  test('co and nc add, remove, toggle and list, and reset undoes it', async () => {
    expect(await town.whisper('Moira', 'CO -aoe,~boost,+passive,?')).toEqual([
      'Strategies: dps, passive, cc, threat',
    ]);
    expect(await town.whisper('Moira', 'nc -loot,~food,-passive,+stay')).toEqual([
      'Strategies: nc, stay, gather, buff',
    ]);
    expect((await town.whisper('Moira', 'co +tank'))[0]).toBe('I have no strategy tank.');
    expect((await town.whisper('Moira', 'reset\\\\co ?'))[1]).toBe('Strategies: dps, aoe, cc, threat, boost');
  });

  test('co +dps and +heal change its role in the party', async () => {
    const role = () =>
      town.simulation.fleet.parties.of('pia').briefing.members.find(({ name }) => name === 'Pia').role;
    await town.whisper('Pia', 'co +dps');
    expect(role()).toBe('ranged');
    await town.whisper('Pia', 'co +heal');
    expect(role()).toBe('healer');
  });

  test('accept, quests, drop, talk and r', async () => {
    const log = () => Object.keys(town.book('Brann').questLog).map(Number);
    await town.whisper('Brann', 'accept beta', until('Brann', 'questAccepted'));
    expect(log()).toEqual([quests.Beta]);
    await town.whisper('Brann', 'accept *', until('Brann', 'questAccepted', 4));
    await town.whisper(
      'Brann',
      `drop |cffffff00|Hquest:${quests.Gamma}:20|h[x]|h|r\\\\drop Delta`,
      until('Brann', 'questAbandoned', 2),
    );
    expect(await town.whisper('Brann', 'quests')).toEqual(['Quests: [Beta] (complete), [Alpha] (complete)']);
    const [question] = await town.whisper('Brann', 'talk', until('Brann', 'questDone'));
    expect(question).toMatch(
      new RegExp(`^Handed in \\[Alpha\\]. For \\[Beta\\].*Hitem:${grey.id}.*Hitem:${cloth.id}`),
    );
    const cheaper = grey.sellCopper < cloth.sellCopper ? grey : cloth;
    await town.whisper('Brann', `r ${link(cheaper)}`, until('Brann', 'questDone', 2));
    expect(town.did('Brann', 'questDone')[1]).toMatchObject({ quest: quests.Beta, item: cheaper.id });
  });

  test('unasked, bots take and hand in the quest that their master does, and no other', async () => {
    const about = { npc: giverGuid(), quest: quests.Gamma };
    const { client } = town.human();
    await town.take('walk', { to: town.stage.placeOf(about.npc) });
    const allDid = (kind) => () => town.names.every((name) => town.did(name, kind).length > 0);
    propose(client, { kind: 'acceptQuest', ...about });
    expect(await town.wait(15, allDid('questAccepted'))).toBe(true);
    await town.wait(5);
    expect(town.did('Pia', 'questDone')).toEqual([]);
    propose(client, { kind: 'takeReward', choice: 0, ...about });
    expect(await town.wait(15, allDid('questDone'))).toBe(true);
    expect(town.did('Pia', 'questAccepted').map(({ quest }) => quest)).toEqual([quests.Gamma]);
  });

  test('e puts on what is worse, ue takes it off, and it changes neither back', async () => {
    const chest = () => town.book('Pia').inventory.find(({ bag, slot }) => bag === 255 && slot === 4)?.entry;
    const robe = atlas.find('items', chest());
    town.stage.give('Pia', rags.id);
    await town.wait(1);
    await town.whisper('Pia', `e ${link(rags)}`, { seconds: 8 });
    expect(chest()).toBe(rags.id);
    await town.whisper('Pia', `E ${robe.name.toUpperCase()}`, { until: () => chest() === robe.id });
    await town.whisper('Pia', `destroy ${link(rags)}`, until('Pia', 'destroyed'));
    await town.whisper('Pia', `ue ${link(robe)}`, { seconds: 8 });
    expect([chest(), town.count('Pia', robe), town.count('Pia', rags)]).toEqual([undefined, 1, 0]);
  });

  test('u uses an item', async () => {
    const food = itemThat(
      (item) => item.class === ItemClass.consumable && item.use && item.requiredLevel <= 1,
    );
    town.stage.give('Brann', food.id);
    await town.wait(1);
    await town.whisper('Brann', `u ${link(food)}`, until('Brann', 'usedItem'));
    expect(town.did('Brann', 'usedItem')[0].item).toBe(food.id);
  });

  test('a link, a name or a sum goes into the open trade, and into nothing else', async () => {
    town.stage.give('Moira', grey.id);
    const [before, had] = [town.book(LEADER).copper, town.count('Moira', cloth)];
    await town.tell('3g');
    const { client } = town.human();
    proposeTrade(client, town.stage.guidOf('Moira'));
    await town.wait(2);
    expect(await town.whisper('Moira', '99g')).toEqual(['I have only 10g 0s 0c.']);
    for (const text of [link(cloth), grey.name, '3g7s5c']) await town.whisper('Moira', text);
    await town.wait(35);
    acceptTrade(client);
    await town.wait(4);
    expect(town.book(LEADER).copper - before).toBe(30_705);
    const goods = town.did('Moira', 'traded').filter(({ item }) => item !== 0);
    expect(goods).toMatchObject([{ item: cloth.id, count: had }, { item: grey.id }]);
  });

  test('s sells an item, s * the greys, and b buys', async () => {
    await goToA('vendor');
    town.stage.emptyBags('Brann');
    for (const { id } of [grey, cloth]) town.stage.give('Brann', id);
    await town.wait(1);
    await town.whisper('Brann', 's *', until('Brann', 'sold'));
    expect([town.count('Brann', grey), town.count('Brann', cloth)]).toEqual([0, 1]);
    await town.whisper('Brann', `s ${link(cloth)}`, until('Brann', 'sold', 2));
    const vendor = townsfolk.find((spawn) => flagsOf(spawn) & NpcFlag.vendor);
    const ware = atlas.find('items', atlas.find('vendors', vendor.entry).wares[0].item);
    await town.whisper('Brann', `b ${ware.name}`, until('Brann', 'bought'));
    expect(town.did('Brann', 'bought').map(({ item }) => item)).toEqual([ware.id]);
  });

  test('repair', async () => {
    await goToA('repairer');
    town.stage.setDurability('Brann', 0.9);
    await town.whisper('Brann', 'repair', until('Brann', 'repaired'));
    expect(town.book('Brann').durability).toBe(1);
  });

  test('bank puts in, lists and takes out', async () => {
    await goTo(({ entry }) => entry === Townsfolk.banker);
    town.stage.give('Brann', cloth.id, 2);
    await town.wait(1);
    await town.whisper('Brann', `bank ${link(cloth)}`, until('Brann', 'banked'));
    expect(await town.whisper('Brann', 'bank', { seconds: 4 })).toEqual([`Bank: [${cloth.name}]x2`]);
    await town.whisper('Brann', `bank -${link(cloth)}`, until('Brann', 'withdrew'));
    expect(town.count('Brann', cloth)).toBe(2);
  });

  test('trainer lists, and trainer learn learns', async () => {
    await goTo(({ entry }) => atlas.find('trainers', entry)?.class === 8);
    town.stage.setLevel('Moira', 22, 'untaught');
    const [list] = await town.whisper('Moira', 'trainer', { seconds: 6 });
    expect(list).toMatch(/^Lessons: \w.*c\)/);
    expect(town.did('Moira', 'trained')).toEqual([]);
    await town.whisper('Moira', 'trainer learn', {
      until: () => town.said('Moira').at(-1).includes('no more'),
    });
    expect(town.did('Moira', 'trained').length).toBeGreaterThanOrEqual(list.split(',').length);
  });

  test('home', async () => {
    await goToA('innkeeper');
    expect(await town.whisper('Pia', 'home', until('Pia', 'bound'))).toEqual(['This inn is my home.']);
  });

  test('leave and logout', async () => {
    await town.whisper('Pia', 'leave', until('Pia', 'leftGroup'));
    await town.whisper('Moira', 'logout', { until: () => !town.book('Moira').online });
    expect(town.stage.groupOf(LEADER).sort()).toEqual(['Brann', LEADER]);
  });
});
