import { consume, putIn, slotAt, store } from '../../harness/realm/characters/inventory.ts';
import { distance } from '../../src/atlas/space.ts';
import { PlayerField } from '../../src/protocol/update-fields.ts';

const REACH_YARDS = 5;
const NO_ATTACHMENT = {
  item: 0,
  enchantment: 0,
  randomProperty: 0,
  randomSuffix: 0,
  count: 0,
  charges: 0,
  maxDurability: 0,
  durability: 0,
};

/** Mail, training and putting an item on, which the embedded realm has no rules for. */
export function createTown(stageOf) {
  const letters = [];
  const players = new Map();
  let nextMail = 1;
  const pay = (player, copper) => player.set(PlayerField.money, player.get(PlayerField.money) + copper);
  const isNear = (player, guid) => distance(player, stageOf().placeOf(guid)) <= REACH_YARDS;

  const atMailbox = (act) => (player, message) => {
    const boxes = player.world.atlas.table('gameObjectSpawns');
    if (!boxes.some((box) => distance(player, box) <= REACH_YARDS)) return;
    const own = letters.filter(({ to }) => to === player.name);
    if (!act) return player.send('SMSG_MAIL_LIST_RESULT', { letters: own });
    act(
      player,
      own.find(({ mail }) => mail === message.mail),
    );
    player.send('SMSG_SEND_MAIL_RESULT', { mail: message.mail, action: 0, result: 0 });
  };

  function offersTo(player) {
    const { atlas } = player.world;
    const { offers } = atlas.table('trainers').find((trainer) => trainer.class === player.origin.class);
    const rankKnown = (firstRank) =>
      Math.max(
        0,
        ...[...player.spells]
          .map((id) => atlas.find('spells', id))
          .filter((spell) => spell.firstRank === firstRank)
          .map(({ rank }) => rank || 1),
      );
    return offers.map(({ spell, teaches, copper, level }) => {
      const { firstRank, rank } = atlas.find('spells', teaches);
      const ahead = (rank || 1) - rankKnown(firstRank);
      const state = ahead <= 0 ? 2 : ahead === 1 && level <= player.level ? 0 : 1;
      const requires = { level, skill: 0, skillValue: 0, spells: [0, 0, 0] };
      return { spell, teaches, state, price: copper, talentPoints: 0, professionSlots: 0, requires };
    });
  }

  const rules = {
    events: {
      arrived(player) {
        players.set(player.name, player);
        town.onArrival?.(player);
      },
    },
    requests: {
      CMSG_GET_MAIL_LIST: atMailbox(),
      CMSG_MAIL_TAKE_MONEY: atMailbox((player, letter) => pay(player, letter.money)),
      CMSG_MAIL_TAKE_ITEM: atMailbox((player, { attachment }) =>
        store(player, player.world.atlas.find('items', attachment.item), 1, 'given'),
      ),
      CMSG_MAIL_DELETE: atMailbox((_, letter) => letters.splice(letters.indexOf(letter), 1)),
      CMSG_TRAINER_LIST(player, { npc }) {
        if (isNear(player, npc))
          player.send('SMSG_TRAINER_LIST', { npc, type: 0, lessons: offersTo(player), greeting: '' });
      },
      CMSG_TRAINER_BUY_SPELL(player, { npc, spell }) {
        const { state, price, teaches } = offersTo(player).find((offer) => offer.spell === spell);
        if (!isNear(player, npc) || state !== 0 || player.get(PlayerField.money) < price) return;
        pay(player, -price);
        stageOf().teach(player.name, teaches);
        player.send('SMSG_TRAINER_BUY_SUCCEEDED', { npc, spell });
      },
      CMSG_SWAP_ITEM(player, { toBag, toSlot, bag, slot }) {
        const [from, to] = [slotAt(player, bag, slot), slotAt(player, toBag, toSlot)];
        const [moved, replaced] = [from.item, to.item];
        for (const item of [moved, replaced]) if (item) consume(player, item, 1);
        putIn(player, to, moved.template, 1);
        if (replaced) putIn(player, from, replaced.template, 1);
      },
    },
  };

  const post = (to, { subject = 'botsys', money = 0, item = 0, player = 0 }) =>
    letters.push({
      to,
      mail: nextMail++,
      senderType: 0,
      player,
      subject,
      money,
      attachment: { ...NO_ATTACHMENT, item },
      ...{ textId: 0, package: 0, stationery: 0, cashOnDelivery: 0, flags: 0, daysLeft: 30, template: 0 },
    });
  const town = { rules, letters, players, post };
  return town;
}
