import {
  LIST_MARKS,
  LootMethod,
  MARKS,
  PARTY_SIZE,
  RAID_SIZE,
} from '../../../src/protocol/constants/group.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { type Player, properName } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import type { Group } from './group.ts';
import { answer } from './inviting.ts';
import { publish, setLeader } from './membership.ts';

const HIGHEST_ROLL = 10_000;
/** The realm has no master looter. */
const LOOT_METHODS: number[] = Object.values(LootMethod).filter((method) => method !== LootMethod.master);
const BEST_QUALITY = 6;

const ledBy = (player: Player): Group | undefined =>
  player.group?.leader === player ? player.group : undefined;

const directedBy = (player: Player): Group | undefined =>
  player.group?.isDirectedBy(player) ? player.group : undefined;

/** A unit bears one mark at most. */
function setMark(group: Group, icon: number, target: Guid): void {
  if (target !== 0 && group.marks.includes(target)) setMark(group, group.marks.indexOf(target), 0);
  group.marks[icon] = target;
  group.tell('MSG_RAID_TARGET_UPDATE', { complete: false, marks: [{ icon, target }] });
}

function listMarks(player: Player, { marks: bearers }: Group): void {
  const marks = bearers.map((target, icon) => ({ icon, target })).filter(({ target }) => target !== 0);
  player.send('MSG_RAID_TARGET_UPDATE', { complete: true, marks });
}

/** What a leader may do with its group, and the signals that members give each other. */
export const leading: Rules = {
  requests: {
    CMSG_GROUP_SET_LEADER(player, { guid }) {
      const group = ledBy(player);
      const heir = group?.members.find((member) => member.guid === guid && member.cell);
      if (group && heir) setLeader(group, heir);
    },
    CMSG_LOOT_METHOD(player, { method, threshold }) {
      const group = ledBy(player);
      if (!group || !LOOT_METHODS.includes(method) || threshold > BEST_QUALITY) return;
      group.lootMethod = method;
      group.lootThreshold = threshold;
      publish(group);
    },
    CMSG_GROUP_RAID_CONVERT(player) {
      const group = ledBy(player);
      if (!group) return;
      answer(player, 'invite', 'ok');
      group.isRaid = true;
      publish(group);
    },
    CMSG_GROUP_CHANGE_SUB_GROUP(player, { name, subgroup }) {
      const group = directedBy(player);
      const member = group?.members.find((each) => each.name === properName(name));
      if (!group?.isRaid || !member || subgroup >= RAID_SIZE / PARTY_SIZE || !group.hasRoomIn(subgroup))
        return;
      member.subgroup = subgroup;
      publish(group);
    },
    CMSG_GROUP_ASSISTANT_LEADER(player, { guid, on }) {
      const group = ledBy(player);
      const member = group?.members.find((each) => each.guid === guid);
      if (!group?.isRaid || !member) return;
      member.isAssistant = on;
      publish(group);
    },
    MSG_RAID_TARGET_UPDATE(player, { icon, target = 0 }) {
      const { group } = player;
      if (group && icon === LIST_MARKS) listMarks(player, group);
      else if (group?.isDirectedBy(player) && icon < MARKS.length) {
        player.record({ kind: 'marked', mark: MARKS[icon], target });
        setMark(group, icon, target);
      }
    },
    MSG_RAID_READY_CHECK(player, { ready }) {
      if (ready === undefined) directedBy(player)?.tell('MSG_RAID_READY_CHECK', {});
      else if (player.group) {
        player.record({ kind: 'answeredReadyCheck', ready });
        player.group.leader.send('MSG_RAID_READY_CHECK', { answer: { guid: player.guid, ready } });
      }
    },
    MSG_MINIMAP_PING(player, { x, y }) {
      for (const member of player.group?.members ?? [])
        if (member !== player) member.send('MSG_MINIMAP_PING', { guid: player.guid, x, y });
    },
    MSG_RANDOM_ROLL(player, { min, max }) {
      if (min > max || max > HIGHEST_ROLL) return;
      const roll = integerBetween(player.world.random, min, max);
      for (const member of player.group?.members ?? [player])
        member.send('MSG_RANDOM_ROLL', { min, max, roll, guid: player.guid });
    },
  },
};
