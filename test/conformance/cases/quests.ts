import { expect } from 'vitest';
import { GameObjectType } from '../../../src/atlas/content.ts';
import { questExperience, questReputation } from '../../../src/atlas/quest-rules.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { countOf } from '../../../src/client/inventory.ts';
import { GameObjectDynamicFlag } from '../../../src/protocol/constants/game-objects.ts';
import { LootType } from '../../../src/protocol/constants/items.ts';
import {
  GAME_OBJECT_TARGET,
  GiverStatus,
  QuestRefusal,
  QuestSlotState,
} from '../../../src/protocol/constants/quests.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { GameObjectField } from '../../../src/protocol/update-fields.ts';
import { embark, isFirstOfChain, LEVEL, questThat, slotOf, spawnOf, stepUpTo } from '../suite/errands.ts';
import { callOn, fieldOf, stackOf } from '../suite/shopper.ts';

const isActive = (probe, guid) =>
  fieldOf(probe, guid, GameObjectField.dynamicFlags) & GameObjectDynamicFlag.active;

async function useGift(scene, { quest, goal }, targetsFor) {
  const spawn = spawnOf(scene, goal);
  const probe = await embark(scene, quest);
  const targets = await targetsFor(probe, spawn);
  const { bag, slot } = await scene.until('the tool', () => stackOf(probe, goal.item));
  const spellIndex = scene.atlas.find('items', goal.item).use.slot;
  return probe.ask('CMSG_USE_ITEM', { bag, slot, spellIndex, targets }, 'SMSG_QUESTUPDATE_ADD_KILL');
}

export const quests = {
  async 'a quest is described, taken once, and abandoned'(scene) {
    const { quest, goal } = questThat(
      scene,
      'asks for kills',
      ({ kind, spell, talk }, each) => kind === 'creature' && !spell && !talk && isFirstOfChain(each),
    );
    const spawn = spawnOf(scene, quest.givers[0]);
    const probe = await scene.join('warrior', { level: Math.max(quest.minLevel, quest.level) });
    const giver = await callOn(scene, probe, { spawn });
    const about = { giver, quest: quest.id };
    const mark = await probe.ask('CMSG_QUESTGIVER_STATUS_QUERY', about, 'SMSG_QUESTGIVER_STATUS', { giver });
    expect(mark.status).toBe(GiverStatus.available);
    const details = await probe.ask('CMSG_QUESTGIVER_QUERY_QUEST', about, 'SMSG_QUESTGIVER_QUEST_DETAILS');
    expect(details).toMatchObject({ title: quest.name, money: quest.reward.copper ?? 0 });
    const { objectives, level } = await probe.ask('CMSG_QUEST_QUERY', about, 'SMSG_QUEST_QUERY_RESPONSE', {
      quest: quest.id,
    });
    expect([level, objectives[goal.slot]]).toMatchObject([
      quest.level,
      { target: goal.id, targetCount: goal.count },
    ]);
    await probe.ask('CMSG_QUESTGIVER_ACCEPT_QUEST', about, 'SMSG_GOSSIP_COMPLETE');
    await scene.until('the quest in the log', () => slotOf(probe).id === quest.id);
    await probe.ask('CMSG_QUESTGIVER_ACCEPT_QUEST', about, 'SMSG_QUESTGIVER_QUEST_INVALID', {
      reason: QuestRefusal.alreadyOn,
    });
    probe.send('CMSG_QUESTLOG_REMOVE_QUEST', { slot: 0 });
    await scene.until('an empty log', () => slotOf(probe).id === 0);
  },

  async 'a delivery is handed in for experience by level, money and reputation'(scene) {
    const isDelivery = ({ kind, id }, { givenItem, enders, reward }) =>
      kind === 'item' &&
      givenItem?.id === id &&
      enders[0]?.kind === 'creature' &&
      reward.reputation &&
      scene.scout.residents.some(({ template }) => template.id === enders[0].id);
    const { quest, goal } = questThat(scene, 'asks for what it gives', isDelivery);
    const spawn = spawnOf(scene, quest.enders[0]);
    const probe = await embark(scene, quest);
    const about = { giver: await callOn(scene, probe, { spawn }), quest: quest.id };
    expect(slotOf(probe).state).toBe(QuestSlotState.complete);
    await probe.ask('CMSG_QUESTGIVER_STATUS_QUERY', about, 'SMSG_QUESTGIVER_STATUS', {
      giver: about.giver,
      status: GiverStatus.reward,
    });
    await probe.ask('CMSG_QUESTGIVER_REQUEST_REWARD', about, 'SMSG_QUESTGIVER_OFFER_REWARD');
    const tape = probe.listen();
    const paid = await probe.ask(
      'CMSG_QUESTGIVER_CHOOSE_REWARD',
      { ...about, choice: 0 },
      'SMSG_QUESTGIVER_QUEST_COMPLETE',
    );
    expect(paid).toMatchObject({
      experience: questExperience(quest, LEVEL),
      money: quest.reward.copper ?? 0,
    });
    const order = ['SMSG_SET_FACTION_STANDING', 'SMSG_LOG_XPGAIN', 'SMSG_QUESTGIVER_QUEST_COMPLETE'];
    expect(tape.orderOf(order)).toEqual(order);
    const [{ faction, points }] = quest.reward.reputation;
    const index = scene.atlas.find('factions', faction).slot;
    const { standing } = tape
      .all(order[0])
      .flatMap(({ factions }) => factions)
      .find((each) => each.index === index);
    // vMaNGOS rounds at random.
    expect(Math.abs(standing - questReputation(quest, points, LEVEL))).toBeLessThanOrEqual(1);
    await scene.until('the item to go', () => countOf(probe.view, goal.id) === 0 && slotOf(probe).id === 0);
  },

  async 'a chest stands out, opens to a spell, gives its quest item and is gone'(scene) {
    const { atlas, until } = scene;
    const holderOf = (item) =>
      atlas
        .table('gameObjects')
        .find(({ loot = 0 }) =>
          atlas.find('gameObjectLoot', loot)?.drops.some(({ id, questOnly }) => questOnly && id === item),
        );
    const { quest, goal } = questThat(
      scene,
      'asks for what a chest holds',
      ({ kind, id }) => kind === 'item' && holderOf(id),
    );
    const chest = holderOf(goal.id);
    const [{ type }] = atlas.find('locks', chest.lock).ways;
    const opener = scene.scout.spell('warrior', 'opens it', ({ effects }) =>
      effects.some(({ kind, misc }) => kind === Effect.openLock && misc === type),
    );
    const spawn = spawnOf(scene, { kind: 'gameObject', id: chest.id });
    const probe = await embark(scene, quest);
    const guid = await stepUpTo(scene, probe, spawn);
    expect(isActive(probe, guid)).toBeTruthy();
    const tape = probe.listen();
    probe.send('CMSG_CAST_SPELL', {
      spell: opener.id,
      targets: { flags: TargetFlag.gameObject, gameObject: guid },
    });
    const { lootType, loot } = await tape.first('SMSG_LOOT_RESPONSE', { guid }, 15_000);
    expect([lootType, loot.items]).toMatchObject([LootType.pickpocketing, [{ item: goal.id }]]);
    probe.send('CMSG_AUTOSTORE_LOOT_ITEM', loot.items[0]);
    await tape.first('SMSG_QUESTUPDATE_ADD_ITEM', { item: goal.id, count: 1 });
    probe.send('CMSG_LOOT_RELEASE', { guid });
    await tape.first('SMSG_GAMEOBJECT_DESPAWN_ANIM', { guid });
    await until('the item', () => countOf(probe.view, goal.id) === 1);
  },

  async 'using an object counts, and uses it up'(scene) {
    const { quest, goal } = questThat(
      scene,
      'asks for objects to be used',
      ({ kind, spell }) => kind === 'gameObject' && !spell,
    );
    const spawn = spawnOf(scene, goal);
    const probe = await embark(scene, quest);
    const guid = await stepUpTo(scene, probe, spawn);
    expect(isActive(probe, guid)).toBeTruthy();
    const tape = probe.listen();
    const counted = await probe.ask('CMSG_GAMEOBJ_USE', { guid }, 'SMSG_QUESTUPDATE_ADD_KILL');
    expect(counted).toMatchObject({
      target: goal.id + GAME_OBJECT_TARGET,
      count: 1,
      required: goal.count,
      victim: guid,
    });
    await tape.first('SMSG_GAMEOBJECT_DESPAWN_ANIM', { guid });
    expect(slotOf(probe).counter).toBe(1);
  },

  async "a quest's tool counts when it is used on its target"(scene) {
    const errand = questThat(scene, 'has a tool', ({ item }) => item);
    const counted = await useGift(scene, errand, async (probe, spawn) =>
      errand.goal.kind === 'creature'
        ? { flags: TargetFlag.unit, unit: await callOn(scene, probe, { spawn }) }
        : { flags: TargetFlag.gameObject, gameObject: await stepUpTo(scene, probe, spawn) },
    );
    expect(counted).toMatchObject({ quest: errand.quest.id, count: 1 });
  },

  async 'the last option of a talk finishes its quest'(scene) {
    const { quest, goal } = questThat(
      scene,
      'asks for a talk',
      ({ kind, options }) => kind === 'talk' && options.length > 0,
    );
    const spawn = spawnOf(scene, { kind: 'creature', id: goal.creature });
    const probe = await embark(scene, quest);
    const npc = await callOn(scene, probe, { spawn });
    let menu = await probe.ask('CMSG_GOSSIP_HELLO', { npc }, 'SMSG_GOSSIP_MESSAGE');
    for (const [index, words] of goal.options.entries()) {
      const { option } = menu.options.find(({ text }) => text === words);
      const answer = index + 1 < goal.options.length ? 'SMSG_GOSSIP_MESSAGE' : 'SMSG_QUESTUPDATE_COMPLETE';
      menu = await probe.ask('CMSG_GOSSIP_SELECT_OPTION', { npc, option }, answer);
    }
    await scene.until('the quest to be finished', () => slotOf(probe).state === QuestSlotState.complete);
  },

  async 'a place is explored by reporting its trigger'(scene) {
    const { quest, goal } = questThat(
      scene,
      'asks for a place to be explored',
      ({ kind }) => kind === 'explore',
    );
    const probe = await embark(scene, quest);
    const tape = probe.listen();
    await scene.put(probe, scene.atlas.find('areaTriggers', goal.triggers[0]));
    probe.send('CMSG_AREATRIGGER', { trigger: goal.triggers[0] });
    await tape.first('SMSG_QUESTUPDATE_COMPLETE', { quest: quest.id });
  },

  async 'an object takes a quest'(scene) {
    const isObject = ({ kind, id }) =>
      kind === 'gameObject' && scene.atlas.find('gameObjects', id).type === GameObjectType.questGiver;
    const { quest } = questThat(
      scene,
      'ends at an object',
      ({ kind }, { enders }) => !kind && enders.some(isObject),
    );
    const spawn = spawnOf(scene, quest.enders[0]);
    const probe = await embark(scene, quest);
    const giver = await stepUpTo(scene, probe, spawn);
    await probe.ask('CMSG_GAMEOBJ_USE', { guid: giver }, 'SMSG_QUESTGIVER_OFFER_REWARD', {
      giver,
      quest: quest.id,
    });
    const tape = probe.listen();
    await probe.ask(
      'CMSG_QUESTGIVER_CHOOSE_REWARD',
      { giver, quest: quest.id, choice: 0 },
      'SMSG_QUESTGIVER_QUEST_COMPLETE',
    );
    if (quest.next) await tape.first('SMSG_QUESTGIVER_QUEST_DETAILS', { quest: quest.next });
  },

  async 'an escort sets off, and fails if it dies'(scene) {
    const { quest } = questThat(
      scene,
      'is an escort',
      ({ kind }, each) => kind === 'escort' && isFirstOfChain(each),
    );
    const spawn = spawnOf(scene, quest.givers[0]);
    const probe = await scene.join('warrior', { level: LEVEL });
    const giver = await callOn(scene, probe, { spawn });
    const tape = probe.listen();
    probe.send('CMSG_QUESTGIVER_ACCEPT_QUEST', { giver, quest: quest.id });
    await tape.first('SMSG_MONSTER_MOVE', { guid: giver }, 15_000);
    await scene.director.killCreature(giver);
    await scene.until('the quest to fail', () => slotOf(probe).state & QuestSlotState.failed, 20_000);
  },
};
