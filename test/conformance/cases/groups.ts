import { expect } from 'vitest';
import { distance } from '../../../src/atlas/space.ts';
import { closeLoot, openLoot, releaseSpirit, takeLoot } from '../../../src/client/actions.ts';
import {
  answerInvitation,
  answerReadyCheck,
  askAfterMember,
  bearerOf,
  convertToRaid,
  giveLead,
  invite,
  leaveGroup,
  rollFor,
  setMark,
  startReadyCheck,
  uninvite,
  voidInvitations,
} from '../../../src/client/group-actions.ts';
import { countOf, purseOf } from '../../../src/client/inventory.ts';
import { memberOf } from '../../../src/client/observe/group.ts';
import { isLootable, isTappedByOther } from '../../../src/client/units.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';
import { LootMethod } from '../../../src/protocol/constants/group.ts';
import { expectBetween, expectNear } from '../suite/figures.ts';
import { standsStill } from '../suite/scout.ts';

async function gather({ until }, leader, ...guests) {
  for (const guest of guests) {
    invite(leader.client, guest.name);
    await until('an invitation', () => guest.view.invitation);
    answerInvitation(guest.client, true);
    await until('a new member', () => guest.view.group && memberOf(leader.view, guest.guid));
  }
}

function refusalOf({ until }, host, name) {
  invite(host.client, name);
  return until(`a refusal for ${name}`, () => host.view.courtesies.invitees.get(name).refusal);
}

const together = ({ join }, count) => Promise.all(Array.from({ length: count }, () => join('warrior')));

export const groups = {
  async 'an invitation that crosses another is refused, and one that is withdrawn is void'(scene) {
    const { until, wait } = scene;
    const [first, second] = await together(scene, 2);
    expect(await refusalOf(scene, first, 'Conformqzzz')).toBe('notFound');
    invite(first.client, second.name);
    expect((await until('an invitation', () => second.view.invitation)).from).toBe(first.name);
    expect(await refusalOf(scene, second, first.name)).toBe('alreadyInGroup');
    voidInvitations(first.client);
    await wait(1000);
    answerInvitation(second.client, true);
    await wait(1000);
    expect(second.view.group).toBeUndefined();
    const refusal = refusalOf(scene, second, first.name);
    await until('an invitation', () => first.view.invitation);
    answerInvitation(first.client, false);
    expect(await refusal).toBe('declined');
  },

  async 'the lead is handed on or inherited, and the last two end the group'(scene) {
    const { until } = scene;
    const [first, second, third, fourth] = await together(scene, 4);
    await gather(scene, first, second, third, fourth);
    giveLead(first.client, third.guid);
    await until('a new leader', () => second.view.group.leader === third.guid);
    uninvite(third.client, fourth.guid);
    await until('a removal', () => !fourth.view.group);
    leaveGroup(third.client);
    await until('an heir', () => second.view.group.leader === first.guid);
    leaveGroup(second.client);
    await until('the end of the group', () => !first.view.group);
  },

  // CMaNGOS wipes the marks, and does not say so; vMaNGOS keeps them.
  async 'marks, a ready check and party chat reach the members, who know what a newcomer does to the marks'(
    scene,
  ) {
    const { until, wait } = scene;
    const [leader, member, newcomer] = await together(scene, 3);
    await gather(scene, leader, member);
    setMark(leader.client, 'moon', member.guid);
    setMark(leader.client, 'skull', member.guid);
    await until('the mark', () => bearerOf(member.view, 'skull') === member.guid);
    expect(bearerOf(member.view, 'moon')).toBe(0);
    startReadyCheck(leader.client);
    await until('a ready check', () => member.view.courtesies.readyCheck);
    answerReadyCheck(member.client, false);
    await until('its answer', () => leader.view.courtesies.readyCheck?.answers.get(member.guid) === false);
    const tape = leader.listen();
    member.say('Not yet', ChatType.party);
    await tape.first('SMSG_MESSAGECHAT', { type: ChatType.party, sender: member.guid, text: 'Not yet' });
    await gather(scene, leader, newcomer);
    await wait(1000);
    const believed = bearerOf(member.view, 'skull');
    const listed = await member.ask('MSG_RAID_TARGET_UPDATE', { icon: 255 }, 'MSG_RAID_TARGET_UPDATE');
    expect(listed.marks[0]?.target ?? 0).toBe(believed);
  },

  async 'a member shows its true health, and its death and its ghost from near and far'(scene) {
    const { scout, director, join, put, until, wait } = scene;
    const at = scout.clearing(6);
    const [leader, member] = await Promise.all(
      [2, 4].map((yards) => join('priest', { level: 5, at: at(yards) })),
    );
    const seen = await until('the other', () => leader.view.units.get(member.guid));
    expect(seen.maxHealth).toBe(100);
    await gather(scene, leader, member);
    await until('its true health', () => seen.maxHealth === member.self.maxHealth);
    const listed = memberOf(leader.view, member.guid);
    await director.kill(member);
    await until('its death', () => listed.life === 'dead');
    releaseSpirit(member.client);
    await until('its ghost', () => listed.life === 'ghost');
    await wait(2000);
    askAfterMember(leader.client, member.guid);
    await wait(1000);
    expect(listed).toMatchObject({ life: 'ghost', level: 5 });
    expectNear(listed.position.x, member.self.x, 1, 'its reported place');
    await put(member, at(4));
    await until('the ghost to be in sight', () => leader.view.units.get(member.guid)?.health === 1);
    expect(listed.life).toBe('ghost');
  },

  async 'in a raid a member who logs out keeps its seat, and the sixth is in a second subgroup'(scene) {
    const { until } = scene;
    const [leader, ...others] = await together(scene, 6);
    const last = others.pop();
    await gather(scene, leader, ...others);
    convertToRaid(leader.client);
    await until('a raid', () => leader.view.group.isRaid);
    await gather(scene, leader, last);
    expect(last.view.group.subgroup).toBe(1);
    await last.logOut();
    await until('it to be shown offline', () => memberOf(leader.view, last.guid).isOnline === false);
  },

  async 'a kill is shared by level, and its money evenly'(scene) {
    const { scout, join, meet, slay, until } = scene;
    const quarry = scout.quarry({
      what: 'creature with money',
      test: ({ copper, level }) => copper[0] > 1 && level[0] > 2,
    });
    const [killer, friend] = await Promise.all([
      join('warrior', { level: 7, at: quarry.at(3) }),
      join('priest', { level: 5, at: quarry.at(4) }),
    ]);
    await gather(scene, killer, friend);
    const tapes = [killer, friend].map((probe) => probe.listen());
    const [prey, seen] = [await meet(killer, quarry), await meet(friend, quarry)];
    await slay(killer, prey);
    const [more, less] = await Promise.all(
      tapes.map((tape) => tape.first('SMSG_LOG_XPGAIN', { victim: prey.guid })),
    );
    expectNear(less.experience, (more.experience * 5) / 7, 1.5, "the lower one's share");
    await until('the corpse to sparkle', () => isLootable(prey) || isLootable(seen));
    expect(isTappedByOther(seen)).toBe(false);
    const looter = isLootable(prey) ? killer : friend;
    openLoot(looter.client, prey.guid);
    const { copper } = await until('the loot window', () => looter.view.loot);
    expectBetween(copper, quarry.template.copper, 'the money');
    takeLoot(looter.client, prey.guid, []);
    await until('the shares', () =>
      [killer, friend].every(({ view }) => purseOf(view) === Math.floor(copper / 2)),
    );
  },

  async 'opening a corpse starts a roll, in which need beats greed and wins from afar'(scene) {
    const { scout, atlas, join, slay, runTo, until, wait } = scene;
    const isGame = ({ template, attitude }) =>
      attitude === 'neutral' &&
      template.level[1] <= 2 &&
      atlas
        .find('creatureLoot', template.loot)
        ?.drops.some(({ percent, questOnly }) => percent > 25 && !questOnly);
    const { spawn } = scout.resident(
      'wandering creature with drops',
      (each) => isGame(each) && !standsStill(each.spawn),
    );
    // Those that stand still belong to other cases.
    const posts = scout.residents.map((each) => each.spawn).filter(standsStill);
    const [killer, friend] = await Promise.all(
      [10, 10].map((level) => join('warrior', { level, at: spawn })),
    );
    await gather(scene, killer, friend);
    killer.send('CMSG_LOOT_METHOD', { method: LootMethod.group, master: 0, threshold: 0 });
    const isFree = (unit) =>
      unit.entry === spawn.entry && unit.health === 100 && posts.every((post) => distance(post, unit) > 1);
    while (killer.view.courtesies.rolls.length === 0) {
      const prey = await until('prey', () => [...killer.view.units.values()].find(isFree), 120_000);
      await runTo(friend, prey.guid, 20);
      await slay(killer, prey);
      await wait(1000);
      if (isLootable(prey)) openLoot(killer.client, prey.guid);
      await wait(1000);
      closeLoot(killer.client);
    }
    const { rolls } = friend.view.courtesies;
    expect(rolls).toHaveLength(killer.view.courtesies.rolls.length);
    for (const roll of killer.view.courtesies.rolls) rollFor(killer.client, roll, 'greed');
    await until("the other's choice", () => rolls[0].votes[0]?.vote === 'greed');
    for (const roll of rolls) rollFor(friend.client, roll, 'need');
    await until('the winnings', () => rolls.every(({ item }) => countOf(friend.view, item) > 0));
    await until('the rolls to be over', () => killer.view.courtesies.rolls.length === 0);
  },
};
