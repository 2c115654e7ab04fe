import { expect, test } from 'vitest';
import { countOf } from '../../harness/sim/scenario/outfit.ts';
import { profileOf } from '../../profiles/catalog.ts';
import { ClassId, RaceId } from '../../src/atlas/classes.ts';
import { distance } from '../../src/atlas/space.ts';
import { usualKit } from '../../src/decision/upkeep/kit.ts';
import { knows, supposedOwner } from '../../src/decision/upkeep/owner.ts';
import { MadeAccounts } from '../../src/operator/made-accounts.ts';
import { planOrders, select } from '../../src/operator/provision/plan.ts';
import { provision } from '../../src/operator/provision/provision.ts';
import { retire } from '../../src/operator/provision/retire.ts';
import { realmRoster } from '../../src/operator/realm-roster.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';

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

test('a bot gets its level, talents, spells and kit, and a home in town; a second run adds nothing', async () => {
  const own = await realmWithBots(3);
  const { atlas, realm } = own;
  const [bystander, ...chosen] = own.roster;
  own.town.onArrival = ({ name, letters }) =>
    letters.length > 0 || realm.stage.mail(name, { copper: 5, subject: 'Hello' });
  const results = await provide(own, chosen, { level: 12 });
  expect(results.map(({ faults }) => faults)).toEqual([[], []]);

  const inn = atlas
    .table('creatureSpawns')
    .find(({ entry }) => atlas.find('creatures', entry).npcFlags & NpcFlag.innkeeper);
  for (const entry of chosen) {
    const book = realm.books().find(({ name }) => name === entry.name);
    const who = { atlas, profile: profileOf(entry), race: RaceId[entry.race], level: 12 };
    const kit = usualKit(atlas, who.profile, who.race, 12);
    const lessons = atlas
      .table('lessons')
      .flatMap((lesson) => (lesson.class === ClassId[entry.class] && lesson.level <= 12 ? lesson.spell : []));
    const owner = supposedOwner(who, new Set(book.spells));
    expect([...lessons, ...kit.spells].filter((spell) => !knows(owner, spell))).toEqual([]);
    expect(book).toMatchObject({ level: 12, talentPoints: 0, copper: kit.copper, letters: 1 });
    const worn = book.inventory.filter(({ bag, slot }) => bag === 255 && slot < 23).map(({ entry }) => entry);
    expect(worn).toEqual(expect.arrayContaining(kit.worn));
    for (const { id, count } of kit.carried) expect(countOf(book.inventory, id)).toBe(count);
    expect(distance(book.home, inn)).toBeLessThan(5);
    expect(distance(book.place, atlas.table('teleports')[0])).toBeLessThan(1);
  }
  expect(deeds(own).filter((command) => command.includes(bystander.name))).toEqual([]);
  expect(realm.violations).toEqual([]);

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
  expect(deeds(own)).toEqual([`character level ${second.name} 9`, `tele name ${second.name} 1`]);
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
