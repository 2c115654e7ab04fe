import { expect, test } from 'vitest';
import { InventoryError } from '../../../src/protocol/constants/items.ts';
import { MailFlag, MailResult } from '../../../src/protocol/constants/town.ts';
import { JUNK, openArena } from '../arena.ts';
import { Goods, mailbox, openMarket, own } from './market.ts';

const BLANK = {
  mailbox,
  subject: 'Hello',
  text: '',
  stationery: 41,
  package: 0,
  itemGuid: 0,
  money: 0,
  cashOnDelivery: 0,
};
const answerIn = (heard) => heard.find(({ name }) => name === 'SMSG_SEND_MAIL_RESULT');
const inboxOf = (client) =>
  client.ask('CMSG_GET_MAIL_LIST', { mailbox }).find(({ letters }) => letters).letters;
const send = (client, letter) => answerIn(client.ask('CMSG_SEND_MAIL', { ...BLANK, ...letter })).result;

function memoryStore(records = new Map()) {
  return {
    records,
    load: () => records.values(),
    put: (record) => records.set(record.id, structuredClone(record)),
  };
}

test("the console's letter comes at once, and keeps its item while the bags are full", async () => {
  const { arena, alda, stage, give, attempt, slotOf } = await openMarket();
  const junk = give(JUNK.id, 1000);
  stage.mail('Alda', { copper: 70, item: Goods.bun, count: 3 });
  expect(alda.ask('MSG_QUERY_NEXT_MAIL_TIME')).toMatchObject([
    { name: 'SMSG_RECEIVED_MAIL' },
    { waitSeconds: 0 },
  ]);
  const [{ mail, ...letter }] = inboxOf(alda);
  const act = (name) => answerIn(alda.ask(`CMSG_MAIL_${name}`, { mailbox, mail }));
  expect(letter).toMatchObject({ player: 0, money: 70, attachment: { item: Goods.bun, count: 3 } });
  expect(act('TAKE_ITEM').inventoryError).toBe(InventoryError.inventoryFull);
  attempt('CMSG_DESTROYITEM', { ...junk, count: 0 });
  const results = ['TAKE_ITEM', 'TAKE_ITEM', 'TAKE_MONEY', 'TAKE_MONEY', 'DELETE'].map(
    (name) => act(name).result,
  );
  expect(results).toEqual([0, MailResult.internalError, 0, 0, 0]);
  expect([arena.book().copper, slotOf(Goods.bun).count, inboxOf(alda)]).toEqual([70, 3, []]);
});

test('a letter is refused without postage or an addressee, or with what is bound or conjured', async () => {
  const { arena, alda, stage, give, guidAt } = await openMarket();
  arena.join('mage', 'Bren');
  expect([send(alda, { to: 'Nobody' }), send(alda, { to: 'alda' }), send(alda, { to: 'Bren' })]).toEqual([
    MailResult.noRecipient,
    MailResult.toSelf,
    MailResult.notEnoughMoney,
  ]);
  stage.setMoney('Alda', 30);
  for (const entry of [Goods.keepsake, Goods.mirage]) {
    expect(send(alda, { to: 'Bren', itemGuid: guidAt(give(entry)) })).toBe(MailResult.internalError);
  }
  expect([send(alda, { to: 'Bren' }), arena.book().copper]).toEqual([MailResult.ok, 0]);
});

test('a parcel takes an hour, outlasts a restart, and is paid for or sent back', async () => {
  const characters = memoryStore();
  const { arena, alda, stage, give, guidAt } = await openMarket({ characters });
  const waiting = arena.join('mage', 'Bren');
  stage.setMoney('Alda', 100);
  stage.setMoney('Bren', 50);
  send(alda, { to: 'Bren', itemGuid: guidAt(give(Goods.sword)), cashOnDelivery: 50 });
  send(alda, { to: 'Bren', money: 40, text: 'For you' });
  expect(inboxOf(waiting)).toEqual([]);
  arena.realm.close();
  const { letters } = characters.records.get(waiting.guid);
  expect(letters.map(({ arrivesInMs }) => Math.round(arrivesInMs / 60_000))).toEqual([60, 60]);
  for (const letter of letters) letter.arrivesInMs = 1000;

  const after = await openArena({
    characters,
    alter: (world) => Object.assign(world.content, contentOf(arena.atlas)),
  });
  const [sender, bren] = ['Alda', 'Bren'].map((name) => after.connect(name).authenticate().logIn());
  after.run(1000);
  const [gift, parcel] = inboxOf(bren);
  expect(bren.ask('CMSG_ITEM_TEXT_QUERY', gift)[0].text).toBe('For you');
  const act = (name, { mail }) => answerIn(bren.ask(`CMSG_MAIL_${name}`, { mailbox, mail })).result;
  expect([act('DELETE', parcel), act('TAKE_ITEM', parcel), act('RETURN_TO_SENDER', gift)]).toEqual([
    MailResult.internalError,
    0,
    0,
  ]);
  expect([bren.all('SMSG_RECEIVED_MAIL').length, after.book('Bren').copper]).toEqual([2, 0]);
  expect(inboxOf(sender)).toMatchObject([
    { money: 40, flags: MailFlag.returned },
    { money: 50, flags: MailFlag.payment },
  ]);
});

const contentOf = (atlas) =>
  Object.fromEntries(
    ['items', 'gameObjects', 'gameObjectSpawns', 'origins'].map((name) => [name, atlas.table(name)]),
  );

test('wear, bindings, the bank, talents and a new home outlast a restart', async () => {
  const characters = memoryStore();
  const { arena, alda, npc, stage, give, swap } = await openMarket({ characters });
  stage.setLevel('Alda', 20);
  stage.setMoney('Alda', 1000);
  alda.runTo(arena.ahead(alda, 1));
  for (const name of ['BANKER_ACTIVATE', 'BUY_BANK_SLOT', 'BINDER_ACTIVATE'])
    alda.ask(`CMSG_${name}`, { npc });
  swap(give(Goods.sack), own(63));
  swap(give(Goods.bun, 3), { bag: 63, slot: 2 });
  swap(give(Goods.hood), own(0));
  stage.setDurability('Alda', 0.5);
  const talent = arena.atlas.table('talents').find(({ classes, row }) => classes === 1 && row === 0).id;
  alda.ask('CMSG_LEARN_TALENT', { talent, rank: 1 });
  arena.realm.close();
  expect(characters.records.get(alda.guid).items[0]).toEqual({
    ...own(0),
    entry: Goods.hood,
    count: 1,
    durability: 20,
    bound: true,
  });
  const after = await openArena({
    characters,
    alter: (world) => Object.assign(world.content, contentOf(arena.atlas)),
  });
  expect(after.book()).toEqual(arena.book());
  expect(after.book()).toMatchObject({
    bankBagSlots: 1,
    talents: { [talent]: 2 },
    talentPoints: 9,
    home: after.book().place,
  });
});

test('what was conjured is gone after a quarter of an hour away', async () => {
  const { arena, alda, give, slotOf } = await openMarket();
  give(Goods.mirage);
  alda.pings = false;
  alda.ask('CMSG_LOGOUT_REQUEST');
  arena.run(20_000 + 14 * 60_000);
  expect(slotOf(Goods.mirage)).toBeDefined();
  arena.run(61_000);
  expect(slotOf(Goods.mirage)).toBeUndefined();
});
