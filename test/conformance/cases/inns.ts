import { expect } from 'vitest';
import { GameObjectType } from '../../../src/atlas/content.ts';
import { distance } from '../../../src/atlas/space.ts';
import { Aura, appliesAura, Effect } from '../../../src/atlas/spells.ts';
import { startCast } from '../../../src/client/actions.ts';
import { countOf } from '../../../src/client/inventory.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { CastFailure, TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { MailResult, POSTAGE_COPPER } from '../../../src/protocol/constants/town.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { BASE_SPEEDS } from '../../../src/protocol/movement-constants.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { callOn, fund, purseIs, receive, refusalOf, stackOf } from '../suite/shopper.ts';
import { auraOf, effectOf } from '../suite/spell-kinds.ts';

const HEARTHSTONE = 6948;
const BLANK = {
  subject: 'Hello',
  text: '',
  stationery: 41,
  package: 0,
  itemGuid: 0,
  money: 0,
  cashOnDelivery: 0,
};

const innkeeperOf = (scout) =>
  scout.resident('innkeeper', ({ template }) => template.npcFlags & NpcFlag.innkeeper);
const useOf = ({ bag, slot }) => ({ bag, slot, spellIndex: 0, targets: { flags: TargetFlag.self } });

function mailboxOf({ scout, atlas }) {
  const isNear = (spawn) =>
    atlas.find('gameObjects', spawn.entry).type === GameObjectType.mailbox &&
    distance(spawn, scout.start) < 300;
  const spawn = scout.row('gameObjectSpawns', 'mailbox', isNear);
  const { x, y, z, map, facing } = spawn;
  const at = { map, x: x + 2 * Math.cos(facing), y: y + 2 * Math.sin(facing), z };
  return { at, mailbox: makeGuid('gameObject', spawn.id, spawn.entry) };
}

const inboxOf = async (probe, mailbox) =>
  (await probe.ask('CMSG_GET_MAIL_LIST', { mailbox }, 'SMSG_MAIL_LIST_RESULT')).letters;
const resultOf = async (probe, packet, message) =>
  (await probe.ask(packet, message, 'SMSG_SEND_MAIL_RESULT')).result;

export const inns = {
  async "an innkeeper's menu offers a home, and the hearthstone then leads there"(scene) {
    const { scout, until } = scene;
    const innkeeper = innkeeperOf(scout);
    const guest = await scene.join('warrior');
    const npc = await callOn(scene, guest, innkeeper);
    const { options } = await guest.ask('CMSG_GOSSIP_HELLO', { npc }, 'SMSG_GOSSIP_MESSAGE');
    await guest.ask(
      'CMSG_GOSSIP_SELECT_OPTION',
      { npc, option: options.at(-1).option },
      'SMSG_BINDER_CONFIRM',
      { npc },
    );
    const tape = guest.listen();
    guest.send('CMSG_BINDER_ACTIVATE', { npc });
    const { position, area } = await tape.first('SMSG_BINDPOINTUPDATE');
    expect(distance(position, guest.self)).toBeLessThan(0.5);
    await tape.first('SMSG_PLAYERBOUND', { npc, area });
    await scene.put(guest, scout.start);
    expect(countOf(guest.view, HEARTHSTONE)).toBe(1);
    guest.send('CMSG_USE_ITEM', useOf(stackOf(guest, HEARTHSTONE)));
    await until('the way home', () => distance(guest.self, position) < 0.5, 20_000);
  },

  async "a game master's letter is announced, and gives up its item and goes, or is sent back"(scene) {
    const { at, mailbox } = mailboxOf(scene);
    const { id } = scene.scout.row(
      'items',
      'item that stacks',
      (item) => item.stackSize >= 5 && !item.maxCount && !item.use,
    );
    const reader = await scene.join('warrior', { at });
    const tape = reader.listen();
    await scene.director.mail(reader, id, 3);
    await tape.first('SMSG_RECEIVED_MAIL');
    expect((await reader.ask('MSG_QUERY_NEXT_MAIL_TIME', {}, 'MSG_QUERY_NEXT_MAIL_TIME')).waitSeconds).toBe(
      0,
    );
    const [{ mail, attachment, daysLeft }] = await inboxOf(reader, mailbox);
    expect([attachment.item, attachment.count, daysLeft > 29]).toEqual([id, 3, true]);
    expect(await resultOf(reader, 'CMSG_MAIL_TAKE_ITEM', { mailbox, mail })).toBe(MailResult.ok);
    await scene.until('the item', () => countOf(reader.view, id) === 3);
    expect(await resultOf(reader, 'CMSG_MAIL_DELETE', { mailbox, mail })).toBe(MailResult.ok);
    await scene.director.mail(reader, id, 1);
    await tape.several(2, 'SMSG_RECEIVED_MAIL');
    const [second] = await inboxOf(reader, mailbox);
    expect(await resultOf(reader, 'CMSG_MAIL_RETURN_TO_SENDER', { mailbox, mail: second.mail })).toBe(
      MailResult.ok,
    );
    expect(await inboxOf(reader, mailbox)).toEqual([]);
  },

  async 'a letter takes postage and an addressee, and a parcel does not come at once'(scene) {
    const { at, mailbox } = mailboxOf(scene);
    const gift = scene.scout.row(
      'items',
      'plain item',
      (item) => !item.binds && !item.flags && !item.use && !item.inventoryType,
    );
    const [writer, reader] = await Promise.all([1, 2].map(() => scene.join('warrior', { at })));
    const send = (letter) =>
      resultOf(writer, 'CMSG_SEND_MAIL', { ...BLANK, mailbox, to: reader.name, ...letter });
    expect([await send({}), await send({ to: writer.name }), await send({ to: 'Nobodyatall' })]).toEqual([
      MailResult.notEnoughMoney,
      MailResult.toSelf,
      MailResult.noRecipient,
    ]);
    await fund(scene, writer, POSTAGE_COPPER);
    expect(await send({ itemGuid: (await receive(scene, writer, gift)).guid })).toBe(MailResult.ok);
    await purseIs(scene, writer, 0);
    await scene.wait(1000);
    expect([countOf(writer.view, gift.id), await inboxOf(reader, mailbox)]).toEqual([0, []]);
  },

  async 'a mount takes the skill and the open air, gives its speed, and bars swings until it is dismissed'(
    scene,
  ) {
    const { scout, atlas, director, until } = scene;
    const spellOf = ({ use }) => use && atlas.find('spells', use.spell);
    const item = scout.row(
      'items',
      'mount',
      (each) => each.requiredSkill && spellOf(each) && appliesAura(spellOf(each), Aura.mounted),
    );
    const spell = spellOf(item);
    const riding = scout.row(
      'spells',
      'riding',
      (each) => effectOf(each, Effect.skill)?.misc === item.requiredSkill.id,
    );
    const [quarry, innkeeper] = [scout.quarry({}), innkeeperOf(scout)];
    const rider = await scene.join('warrior', { level: item.requiredLevel });
    const halter = await receive(scene, rider, item);
    expect(await refusalOf(rider, 'CMSG_USE_ITEM', useOf(halter))).toBe('noProficiency');
    await director.teach(rider, riding.id);
    await callOn(scene, rider, innkeeper);
    const { reason } = await rider.ask('CMSG_USE_ITEM', useOf(halter), 'SMSG_CAST_RESULT', {
      spell: spell.id,
    });
    expect([CastFailure.onlyOutdoors, CastFailure.noMountsHere]).toContain(reason);
    await scene.put(rider, quarry.at(3));
    const prey = await scene.meet(rider, quarry);
    startCast(rider.client, { spell: spell.id, target: rider.guid, item: halter.guid });
    const speedIs = (factor) =>
      until(
        `${factor} times its speed`,
        () => Math.abs(rider.client.state.mover.runSpeed - factor * BASE_SPEEDS.run) < 0.01,
      );
    await speedIs(1 + auraOf(spell, Aura.mountedSpeed).points[0] / 100);
    await until('the mount to show', () => rider.view.fields[UnitField.mountDisplayId]);
    const tape = rider.listen();
    rider.send('CMSG_ATTACKSWING', { target: prey.guid });
    await scene.wait(2000);
    expect(tape.all('SMSG_ATTACKSTART', { attacker: rider.guid })).toEqual([]);
    rider.send('CMSG_CANCEL_AURA', { spell: spell.id });
    await speedIs(1);
  },
};
