import { expect, test } from 'vitest';
import { equipmentOf } from '../../harness/realm/characters/inventory.ts';
import { ClassId } from '../../src/atlas/classes.ts';
import { distance } from '../../src/atlas/space.ts';
import { MadeAccounts } from '../../src/operator/made-accounts.ts';
import { chooseUpgrades } from '../../src/operator/provision/outfit.ts';
import { planOrders, select } from '../../src/operator/provision/plan.ts';
import { provision } from '../../src/operator/provision/provision.ts';
import { retire } from '../../src/operator/provision/retire.ts';
import { realmRoster } from '../../src/operator/realm-roster.ts';
import { EquipmentSlot } from '../../src/protocol/constants/items.ts';
import { PlayerField } from '../../src/protocol/update-fields.ts';
import { ownRealm } from './own-realm.ts';

async function realmWithBots(bots, options) {
  const own = await ownRealm(options);
  await own.makeAccounts(bots);
  own.typed.length = 0;
  return { ...own, roster: realmRoster(own.settings, own.atlas) };
}

async function resultsOf(own, work) {
  const results = [];
  await own.run((job) => work({ ...job, onResult: (result) => results.push(result) }));
  return results;
}

const provide = (own, roster, wishes, mayLowerLevel = false) =>
  resultsOf(own, (job) =>
    provision(planOrders(roster, own.atlas, own.settings, wishes), { ...job, slots: 90, mayLowerLevel }),
  );

const deeds = ({ typed }) => typed.splice(0).filter((command) => !command.startsWith('send message'));

test('a bot gets its level, buys its spells, wears its gear and ends at its place; a second run adds nothing', async () => {
  const own = await realmWithBots(3);
  const [bystander, ...chosen] = own.roster;
  own.town.post(chosen[0].name, { player: 77, money: 5 });
  const results = await provide(own, chosen, { level: 12, place: 'START1' });
  expect(results.map(({ faults }) => faults)).toEqual([[], []]);

  for (const entry of chosen) {
    const player = own.town.players.get(entry.name);
    const lessons = own.atlas
      .table('lessons')
      .filter((lesson) => lesson.class === ClassId[entry.class] && lesson.level <= 12);
    const bestRanks = new Map(
      lessons
        .sort((a, b) => a.level - b.level)
        .map(({ spell }) => [own.atlas.find('spells', spell).firstRank, spell]),
    );
    expect([...player.spells]).toEqual(expect.arrayContaining([...bestRanks.values()]));
    expect([player.level, player.get(PlayerField.money)]).toEqual([12, 0]);
    expect(equipmentOf(player).filter(({ requiredLevel }) => requiredLevel > 1).length).toBeGreaterThan(1);
    expect(distance(player, own.atlas.table('teleports')[0])).toBeLessThan(1);
  }
  expect(own.town.letters).toMatchObject([{ player: 77, money: 5 }]);
  expect(deeds(own).filter((command) => command.includes(bystander.name))).toEqual([]);
  expect(own.realm.violations).toEqual([]);

  await provide(own, chosen, { level: 12 });
  expect(deeds(own).filter((command) => !command.startsWith('tele'))).toEqual([]);
});

test('a level is lowered only on request', async () => {
  const own = await realmWithBots(1);
  const levelAfter = async (level, mayLower) => {
    await provide(own, own.roster, { level, spells: false, gear: 'none' }, mayLower);
    return own.realm.books()[0].level;
  };
  expect([await levelAfter(9), await levelAfter(5), await levelAfter(5, true)]).toEqual([9, 9, 5]);
});

test('a command that has no effect is a fault, and the other parts go on', async () => {
  const own = await realmWithBots(1);
  own.actions['character level'] = () => true;
  expect(
    await provide(own, own.roster, { level: 9, spells: false, gear: 'none', place: 'start1' }),
  ).toMatchObject([{ done: ['at start1'], faults: [expect.stringContaining('is level 1, not 9')] }]);
});

test("a stranger's character is not touched, though the config names it", async () => {
  const own = await realmWithBots(1, { accounts: { MINE: 'X' } });
  const results = await provide(own, [{ ...own.roster[0], account: 'MINE', password: 'X' }], { level: 9 });
  expect(results[0].faults).toEqual([expect.stringContaining('another account has that name')]);
  expect(own.typed).toEqual([]);
});

test('a character is left alone if it is not of the class that was asked for, whatever the roster says', async () => {
  const own = await realmWithBots(2);
  const [first, second] = own.roster;
  const roster = [{ ...first, class: second.class }, second];
  const orders = planOrders(roster, own.atlas, own.settings, { level: 9, spells: false, gear: 'none' });
  await resultsOf(own, (job) => provision(orders, { ...job, slots: 90, onlyClass: second.class }));
  expect(deeds(own)).toEqual([`character level ${second.name} 9`]);
});

test("another realm's console is told nothing", async () => {
  const own = await realmWithBots(2);
  own.actions['send message'] = () => {};
  await expect(provide(own, own.roster, { level: 9 })).rejects.toThrow('did not reach');
  const made = new MadeAccounts(own.settings.data);
  await expect(resultsOf(own, (job) => retire(own.roster, { ...job, made }))).rejects.toThrow(
    'did not reach',
  );
  expect(deeds(own)).toEqual([]);
});

test("retiring deletes an account only while its password is still the roster's", async () => {
  const own = await realmWithBots(3);
  own.passwords.set('BOT2', 'THEIRS');
  const made = new MadeAccounts(own.settings.data);
  await resultsOf(own, (job) => retire(own.roster.slice(0, 2), { ...job, made }));
  expect(deeds(own)).toEqual(['account delete BOT1']);
  expect(made.names()).toEqual(['BOT2', 'BOT3']);
});

test('retiring an account that the realm lacks claims no deletion', async () => {
  const own = await realmWithBots(1);
  own.passwords.clear();
  const made = new MadeAccounts(own.settings.data);
  const [{ done }] = await resultsOf(own, (job) => retire(own.roster, { ...job, made }));
  expect([done, own.typed, made.names()]).toEqual([['taken off the roster; the realm has no BOT1'], [], []]);
});

test("a plan takes flags over an account's wishes over the config's, and needs some wish", async () => {
  const { roster, atlas } = await realmWithBots(2);
  const config = {
    provision: { level: 20, gear: 'rare' },
    accounts: [{ account: 'BOT2', provision: { level: 40 } }],
  };
  expect(planOrders(roster, atlas, config, { gear: 'common' })).toMatchObject([
    { level: 20, spells: true, gear: 'common' },
    { level: 40, spells: true, gear: 'common' },
  ]);
  const plan = (flags) => planOrders(roster, atlas, { accounts: [] }, flags);
  expect(plan({ place: 'start1' })[0]).toMatchObject({ level: undefined, spells: false, gear: 'none' });
  expect(() => plan({})).toThrow('nothing is asked for');
  expect(() => plan({ place: 'start1\nserver exit' })).toThrow('did you mean start1?');
  expect(select(roster, ['bot2', roster[1].name.toUpperCase()])).toEqual([roster[1]]);
  expect(() => select(roster, ['Stranger'])).toThrow('Stranger is not on the roster');
});

test('gear is chosen from what the character can wear, by what its class needs', () => {
  let id = 0;
  const plain = { class: 4, subclass: 1, level: 40, requiredLevel: 35, armor: 0, swingMs: 0, damage: [0, 0] };
  const item = (inventoryType, attributes, rest) => ({
    ...plain,
    id: ++id,
    inventoryType,
    attributes,
    ...rest,
  });
  const robe = item(20, { intellect: 8 });
  const rings = [item(11, { intellect: 5 }, { subclass: 0 }), item(11, { spirit: 5 }, { subclass: 0 })];
  const staff = item(17, { intellect: 9 }, { class: 2, subclass: 10 });
  const cap = item(1, { intellect: 9 });
  const barred = [
    { subclass: 4 },
    { requiredLevel: 41 },
    { level: 60 },
    { classes: 1 },
    { races: 2 },
    { requiredSpell: 1 },
  ];
  const items = [
    ...[
      robe,
      ...rings,
      staff,
      item(5, { strength: 30 }),
      item(23, { intellect: 3 }),
      item(1, { intellect: 4 }),
    ],
    ...barred.map((bar) => item(5, { intellect: 50 }, bar)),
  ];
  const proficiencies = new Map([
    [4, 1 << 1],
    [2, 1 << 10],
  ]);
  expect(
    chooseUpgrades(items, { race: 'human', class: 'priest', level: 40, proficiencies, worn: [cap] }),
  ).toEqual([
    { slot: EquipmentSlot.chest, item: robe },
    { slot: EquipmentSlot.finger1, item: rings[0] },
    { slot: EquipmentSlot.finger2, item: rings[1] },
    { slot: EquipmentSlot.mainHand, item: staff },
  ]);
});
