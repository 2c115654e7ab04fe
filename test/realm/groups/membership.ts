import { expect, test } from 'vitest';
import { ClassId, RaceId } from '../../../src/atlas/classes.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';
import { MemberStatus } from '../../../src/protocol/constants/group.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { memoryStore, openArena } from '../arena.ts';
import { invite, openCompany, resultOf } from './company.ts';

const COMMON = 7;

test('an invitation is refused for each of the reasons that the emulators have', async () => {
  const { arena, stage, players } = await openCompany(7, { grouped: 4 });
  const [alda, bren, , , edda, finn] = players;
  const orc = arena.connect('Grok').authenticate();
  orc.create('Grok', ClassId.warrior, RaceId.orc);
  orc.logIn();
  expect(['Nobody', 'Alda', 'Grok', 'bren'].map((name) => invite(alda, name))).toEqual([
    'notFound',
    'notFound',
    'otherTeam',
    'alreadyInGroup',
  ]);
  expect(invite(bren, 'Edda')).toBe('notLeader');
  expect(['Edda', 'Edda', 'Finn'].map((name) => invite(alda, name))).toEqual(['ok', 'alreadyInGroup', 'ok']);
  edda.ask('CMSG_GROUP_ACCEPT');
  expect([resultOf(finn.ask('CMSG_GROUP_ACCEPT')), invite(alda, 'Gwen')]).toEqual(['groupFull', 'groupFull']);
  expect(stage.groupOf('Edda')).toEqual(['Alda', 'Bren', 'Cora', 'Dain', 'Edda']);
});

test('of two invitations that cross only the first stands, until it is withdrawn', async () => {
  const { stage, players } = await openCompany(2, { grouped: 0 });
  const [alda, bren] = players;
  expect([invite(alda, 'Bren'), invite(bren, 'Alda')]).toEqual(['ok', 'alreadyInGroup']);
  alda.ask('CMSG_GROUP_DECLINE');
  bren.ask('CMSG_GROUP_ACCEPT');
  expect(stage.groupOf('Bren')).toEqual([]);
  expect(invite(bren, 'Alda')).toBe('ok');
  alda.ask('CMSG_GROUP_ACCEPT');
  expect(stage.groupOf('Alda')).toEqual(['Bren', 'Alda']);
});

test('only the leader removes; when it leaves the next takes over, and two make no group without each other', async () => {
  const { stage, players } = await openCompany(4);
  const [alda, bren, cora, dain] = players;
  expect(resultOf(bren.ask('CMSG_GROUP_UNINVITE', { name: 'Cora' }))).toBe('notLeader');
  alda.ask('CMSG_GROUP_UNINVITE_GUID', { guid: dain.guid });
  expect(dain.all('SMSG_GROUP_UNINVITE')).toHaveLength(1);
  alda.ask('CMSG_GROUP_DISBAND');
  expect(stage.groupOf('Cora')).toEqual(['Bren', 'Cora']);
  cora.ask('CMSG_GROUP_DISBAND');
  expect([stage.groupOf('Bren'), bren.last('SMSG_GROUP_LIST').leader]).toEqual([[], 0]);
});

test('a lost connection keeps the seat, and the lead for five minutes more; a logout gives up the seat', async () => {
  const { arena, stage, players } = await openCompany(4);
  const [, bren, cora] = players;
  stage.disconnect('Alda');
  cora.ask('CMSG_LOGOUT_REQUEST');
  arena.run(350_000);
  expect(stage.groupOf('Bren')).toEqual(['Alda', 'Bren', 'Dain']);
  expect(bren.last('SMSG_GROUP_LIST').members.map(({ status }) => status)).toEqual([0, MemberStatus.online]);
  arena.run(20_000);
  const again = arena.connect('Alda').authenticate().logIn();
  expect(again.last('SMSG_GROUP_LIST').leader).toBe(bren.guid);
});

test('a raid fills its subgroups in turn, keeps party chat within each, and outlasts a restart', async () => {
  const characters = memoryStore();
  const { arena, players } = await openCompany(7, { characters });
  const [alda, bren, cora, , , finn, gwen] = players;
  alda.ask('CMSG_GROUP_CHANGE_SUB_GROUP', { name: 'Bren', subgroup: 1 });
  alda.ask('CMSG_GROUP_SET_LEADER', { guid: cora.guid });
  finn.ask('CMSG_MESSAGECHAT', { type: ChatType.party, language: COMMON, text: 'Ours' });
  finn.ask('CMSG_MESSAGECHAT', { type: ChatType.raid, language: COMMON, text: 'All' });
  const heard = [alda, bren, gwen].map((each) => each.all('SMSG_MESSAGECHAT').map(({ text }) => text));
  expect(heard).toEqual([['All'], ['Ours', 'All'], ['Ours', 'All']]);
  arena.realm.close();
  const after = await openArena({ characters });
  const roster = after.connect('Bren').authenticate().logIn().last('SMSG_GROUP_LIST');
  expect(roster).toMatchObject({ raid: true, leader: cora.guid, ownFlags: 1 });
  expect(roster.members.map(({ flags }) => flags)).toEqual([0, 0, 0, 0, 1, 1]);
});

test('members see true health and ghosts, and hear from afar what has changed', async () => {
  const { arena, stage, players } = await openCompany(3, { grouped: 2 });
  const [alda, bren, cora] = players;
  const maxHealth = bren.field(UnitField.maxHealth);
  expect(maxHealth).not.toBe(100);
  expect([alda, cora].map((each) => each.field(UnitField.maxHealth, bren.guid))).toEqual([maxHealth, 100]);
  stage.teleport('Bren', arena.ahead(alda, 150));
  arena.run(6000);
  stage.kill('Bren');
  arena.run(1000);
  expect(alda.last('SMSG_PARTY_MEMBER_STATS')).toMatchObject({
    status: MemberStatus.online | MemberStatus.dead,
    health: 0,
    level: undefined,
  });
  bren.ask('CMSG_REPOP_REQUEST');
  arena.run(1000);
  stage.teleport('Bren', arena.ahead(alda, 3));
  arena.run(6000);
  expect([alda, cora].map(({ objects }) => objects.has(bren.guid))).toEqual([true, false]);
  bren.ask('CMSG_GROUP_DISBAND');
  expect(alda.objects.has(bren.guid)).toBe(false);
});

test('a unit bears one mark, which only the leader sets', async () => {
  const { players } = await openCompany(2);
  const [alda, bren] = players;
  for (const icon of [7, 4]) alda.ask('MSG_RAID_TARGET_UPDATE', { icon, target: bren.guid });
  bren.ask('MSG_RAID_TARGET_UPDATE', { icon: 0, target: alda.guid });
  const [{ marks }] = bren.ask('MSG_RAID_TARGET_UPDATE', { icon: 255 });
  expect(marks).toEqual([{ icon: 4, target: bren.guid }]);
});
