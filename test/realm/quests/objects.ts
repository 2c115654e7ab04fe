import { expect, test } from 'vitest';
import { Effect, EffectTarget } from '../../../src/atlas/spells.ts';
import { GameObjectFlag, GameObjectState, LockType } from '../../../src/protocol/constants/game-objects.ts';
import { CastFailure, TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { guidCounter, guidEntry } from '../../../src/protocol/guid.ts';
import { GameObjectField } from '../../../src/protocol/update-fields.ts';
import { item, JUNK } from '../arena.ts';
import {
  Charm,
  charm,
  drop,
  find,
  namesIn,
  OPEN_LOCK,
  object,
  openCamp,
  opener,
  quest,
  Thing,
} from './camp.ts';

const CRATE = 9;
const PICK = 47_960;
const reasonIn = (heard) => find(heard, 'SMSG_CAST_RESULT').reason;

function addChest(content, drops, data = { 3: 1 }, lock = OPEN_LOCK) {
  content.gameObjects.push(object(CRATE, 'chest', data, { lock, loot: CRATE }));
  content.gameObjectLoot.push({ id: CRATE, drops });
}

test('a chest sparkles and holds its quest item only for one who needs it, and grows again', async () => {
  const objectives = [{ kind: 'item', id: Thing.pelt, count: 1 }];
  const { arena, alda, stage, accept, place, castOn, stateOf } = await openCamp(
    [quest(1, { objectives })],
    (content) => addChest(content, [drop(Thing.pelt, { questOnly: true })]),
  );
  const bert = arena.join('warrior', 'Bert');
  stage.teleport('Bert', arena.ahead(alda, 1));
  arena.run(1000);
  stage.teach('Alda', Charm.open);
  const crate = place(CRATE);
  const marks = () => [alda, bert].map((client) => client.field(GameObjectField.dynamicFlags, crate));
  expect(marks()).toEqual([0, 0]);
  accept(1);
  expect(marks()).toEqual([9, 0]);
  expect(alda.ask('CMSG_GAMEOBJ_USE', { guid: crate })).toEqual([]);
  const heard = castOn(crate);
  expect(find(heard, 'SMSG_SPELL_GO')).toMatchObject({ hits: [crate], targets: { gameObject: crate } });
  expect(find(heard, 'SMSG_LOOT_RESPONSE')).toMatchObject({
    guid: crate,
    lootType: 2,
    loot: { items: [{ item: Thing.pelt }] },
  });
  expect(namesIn(alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 })).slice(-3)).toEqual([
    'SMSG_LOOT_RELEASE_RESPONSE',
    'SMSG_GAMEOBJECT_DESPAWN_ANIM',
    'SMSG_DESTROY_OBJECT',
  ]);
  expect([stateOf(1), reasonIn(castOn(crate))]).toEqual(['finished', CastFailure.badTarget]);
  arena.runUntil(() => alda.objects.has(crate), 20_050);
  expect([marks(), arena.broken()]).toEqual([[0, 0], []]);
});

test('a chest serves one at a time, and keeps what is left for five minutes', async () => {
  const { arena, alda, stage, place } = await openCamp([], (content) =>
    addChest(content, [drop(JUNK.id), drop(Thing.note)]),
  );
  const bert = arena.join('warrior', 'Bert');
  stage.teleport('Bert', arena.ahead(alda, 1));
  arena.run(1000);
  for (const name of ['Alda', 'Bert']) stage.teach(name, Charm.openSlowly);
  const gameObject = place(CRATE);
  const open = (client) => {
    client.heard.length = 0;
    client.send('CMSG_CAST_SPELL', {
      spell: Charm.openSlowly,
      targets: { flags: TargetFlag.gameObject, gameObject },
    });
    arena.run(1100);
    return client.heard;
  };
  open(alda);
  alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 });
  expect(reasonIn(open(bert))).toBe(CastFailure.objectInUse);
  alda.ask('CMSG_LOOT_RELEASE', { guid: gameObject });
  expect(find(open(bert), 'SMSG_LOOT_RESPONSE').loot.items).toMatchObject([{ slot: 1 }]);
  bert.ask('CMSG_LOOT_RELEASE', { guid: gameObject });
  arena.run(299_000);
  expect(alda.objects.has(gameObject)).toBe(true);
  arena.runUntil(() => !alda.objects.has(gameObject), 1100);
});

test('a lock asks for its kind of spell, enough skill, and a caster in range', async () => {
  const { stage, place, castOn } = await openCamp([], (content) => {
    addChest(content, [drop(JUNK.id)], {}, 902);
    content.locks.push({ id: 902, ways: [{ type: LockType.pick, skill: 50 }] });
    charm(content, PICK, { ...opener(LockType.pick), points: [49, 49] });
    charm(content, PICK + 1, { ...opener(LockType.pick), points: [75, 75] });
  });
  for (const spell of [Charm.open, PICK, PICK + 1]) stage.teach('Alda', spell);
  const [near, far] = [place(CRATE), place(CRATE, 7)];
  const { badTarget, skillTooLow, outOfRange } = CastFailure;
  const reasons = [castOn(near), castOn(near, PICK), castOn(far, PICK + 1), castOn(near, PICK + 1)].map(
    reasonIn,
  );
  expect(reasons).toEqual([badTarget, skillTooLow, outOfRange, undefined]);
});

test('a pool keeps its number, and moves about as it is used', async () => {
  const spawns = [];
  const { arena, alda, stage, castOn } = await openCamp([], (content) => {
    addChest(content, [drop(JUNK.id)]);
    for (const origin of content.origins) origin.starts = content.origins[0].starts.slice(0, 1);
    for (const id of [1, 2, 3, 4])
      spawns.push({ ...content.origins[0].starts[0], id, entry: CRATE, respawnSeconds: [1, 1] });
    const members = (kind, ids) => ids.map((id) => ({ kind, id, percent: 0 }));
    content.gameObjectSpawns = spawns;
    content.spawnPools = [
      { id: 1, limit: 1, members: members('pool', [2, 3]) },
      { id: 2, limit: 1, members: members('gameObject', [1, 2]) },
      { id: 3, limit: 1, members: members('gameObject', [3, 4]) },
    ];
  });
  stage.teach('Alda', Charm.open);
  const seen = new Set();
  for (let round = 0; round < 30; round++) {
    const crates = [...alda.objects.keys()].filter((guid) => guidEntry(guid) === CRATE);
    expect(crates).toHaveLength(1);
    seen.add(guidCounter(crates[0]));
    castOn(crates[0]);
    alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 });
    arena.run(1000);
  }
  expect(seen.size).toBe(4);
});

test('a usable object counts once for each use, and is spent even without its quest', async () => {
  const objectives = [{ kind: 'gameObject', id: CRATE, count: 2, slot: 0 }];
  const { arena, alda, accept, place, slot } = await openCamp([quest(1, { objectives })], ({ gameObjects }) =>
    gameObjects.push(object(CRATE, 'usable', { 1: 1, 5: 1 })),
  );
  const [wasted, guid] = [place(CRATE), place(CRATE)];
  alda.ask('CMSG_GAMEOBJ_USE', { guid: wasted });
  accept(1);
  expect(alda.field(GameObjectField.dynamicFlags, guid)).toBe(1);
  expect(find(alda.ask('CMSG_GAMEOBJ_USE', { guid }), 'SMSG_QUESTUPDATE_ADD_KILL').target).toBe(
    0x80000000 + CRATE,
  );
  alda.ask('CMSG_GAMEOBJ_USE', { guid });
  arena.run(1000);
  expect([slot(0).counters[0], alda.objects.has(wasted), alda.objects.has(guid)]).toEqual([1, false, false]);
  expect(arena.deeds('objectRefused')).toMatchObject([{ reason: 'inUse' }]);
});

test('a locked door opens to its key, and shuts again', async () => {
  const { arena, alda, stage, place, useItem } = await openCamp([], ({ gameObjects, locks }) => {
    gameObjects.push(object(CRATE, 'door', { 2: 3 << 16 }, { lock: 902, flags: GameObjectFlag.locked }));
    locks.push({ id: 902, ways: [{ key: Thing.key }] });
  });
  const door = place(CRATE);
  const isOpen = () => alda.field(GameObjectField.state, door) === GameObjectState.active;
  alda.ask('CMSG_GAMEOBJ_USE', { guid: door });
  expect(isOpen()).toBe(false);
  stage.give('Alda', Thing.key);
  useItem(Thing.key, { flags: TargetFlag.gameObject, gameObject: door });
  arena.run(3000);
  expect(isOpen()).toBe(true);
  arena.run(1000);
  expect(isOpen()).toBe(false);
});

test('an object gives and takes quests', async () => {
  const contacts = [{ kind: 'gameObject', id: CRATE }];
  const { alda, arena, accept, ask, place } = await openCamp(
    [quest(1, { givers: contacts, enders: contacts })],
    ({ gameObjects }) => gameObjects.push(object(CRATE, 'questGiver')),
  );
  const giver = place(CRATE);
  expect(alda.field(GameObjectField.dynamicFlags, giver)).toBe(9);
  expect(namesIn(alda.ask('CMSG_GAMEOBJ_USE', { guid: giver }))).toEqual(['SMSG_QUESTGIVER_QUEST_DETAILS']);
  accept(1, giver);
  ask('CHOOSE_REWARD', 1, { giver, choice: 0 });
  expect([arena.book().questsDone, alda.field(GameObjectField.dynamicFlags, giver)]).toEqual([1, 0]);
});

test('a spell needs its focus near', async () => {
  const { alda, stage, place } = await openCamp([], (content) => {
    content.gameObjects.push(object(CRATE, 'spellFocus', { 0: 77, 1: 10 }));
    charm(content, PICK, { kind: Effect.dummy, targets: [EffectTarget.caster, 0] }, { focus: 77 });
  });
  stage.teach('Alda', PICK);
  place(CRATE, 12);
  expect(reasonIn(alda.cast(PICK))).toBe(CastFailure.needsFocus);
  place(CRATE, 9);
  expect(reasonIn(alda.cast(PICK))).toBeUndefined();
});

test('an item that opens keeps what is left in it, and is gone once it is empty', async () => {
  const CLAM = 72_100;
  const { alda, arena, stage, held } = await openCamp([], ({ items, itemLoot }) => {
    items.push(item({ id: CLAM, copper: [5, 5] }));
    itemLoot.push({ id: CLAM, drops: [drop(Thing.note)] });
  });
  stage.give('Alda', CLAM);
  const open = (entry) => alda.ask('CMSG_OPEN_ITEM', held(entry)[0]);
  const { guid } = find(open(CLAM), 'SMSG_LOOT_RESPONSE');
  alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 });
  alda.ask('CMSG_LOOT_RELEASE', { guid });
  expect(find(open(CLAM), 'SMSG_LOOT_RESPONSE').loot).toEqual({ money: 5, items: [] });
  alda.ask('CMSG_LOOT_MONEY');
  expect([held(CLAM), arena.book().copper]).toEqual([[], 5]);
  expect(namesIn(open(Thing.note))).toEqual(['SMSG_INVENTORY_CHANGE_FAILURE']);
});
