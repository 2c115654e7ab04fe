import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { GAME_OBJECT_TARGET, QuestFlag } from '../../../src/protocol/constants/quests.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { Body } from '../entities/body.ts';
import { Creature } from '../entities/creature.ts';
import { Player } from '../entities/player.ts';
import { earnersOf, isInDungeon, isNearEnough } from '../groups/earners.ts';
import type { Rules } from '../rules.ts';
import type { Intent } from '../spells/cast.ts';
import { durationOf } from '../spells/points.ts';
import { fail, review, reviewLog, runClock, stopClock } from './log.ts';
import { rewardKill } from './reputation.ts';

/** The only `type` of quest whose kills count in a raid. */
const RAID_QUEST = 62;

/** What a quest may count: a kill or a use, or with `spell` a cast. */
interface Feat {
  kind: 'creature' | 'gameObject';
  id: number;
  guid: Guid;
  spell?: number;
}

/** Who has a share in what a character did at some place. All credit that a group would share goes by this. */
export const sharersOf = (doer: Player, place: Body): Player[] =>
  (doer.group?.members ?? [doer]).filter(
    (each) => !each.isGhost && (each === doer || isNearEnough(each, place)),
  );

export function count(player: Player, { kind, id, guid, spell }: Feat): void {
  for (const entry of player.journal.unfinished) {
    const { quest, counters } = entry;
    if (player.group?.isRaid && kind === 'creature' && !spell && quest.type !== RAID_QUEST) continue;
    for (const goal of quest.objectives) {
      if (goal.kind !== kind || goal.id !== id || goal.spell !== spell) continue;
      if (counters[goal.slot] >= goal.count) continue;
      const done = ++counters[goal.slot];
      const target = kind === 'creature' ? id : id + GAME_OBJECT_TARGET;
      player.send('SMSG_QUESTUPDATE_ADD_KILL', {
        quest: quest.id,
        target,
        count: done,
        required: goal.count,
        victim: guid,
      });
      player.record({ kind: 'questAdvanced', quest: quest.id });
      player.gained();
      review(player, entry, true);
    }
  }
}

/** A quest's place has been explored, or its escort or talk is over. */
export function happen(player: Player, quest: number): void {
  const entry = player.journal.log.get(quest);
  if (entry?.state !== 'unfinished' || entry.hasHappened) return;
  entry.hasHappened = true;
  player.send('SMSG_QUESTUPDATE_COMPLETE', { quest });
  player.record({ kind: 'questAdvanced', quest });
  player.gained();
  review(player, entry, true);
}

function creditKill(victim: Creature): void {
  const { template, guid } = victim;
  const earners = earnersOf(victim).filter(({ isGhost }) => !isGhost);
  const living = earners.filter(({ alive }) => alive).length;
  for (const player of earners) {
    if (player.alive) rewardKill(player, victim, living > 1 && !isInDungeon(victim) ? 1 / living : 1);
    for (const id of [template.id, ...(template.credits ?? [])])
      count(player, { kind: 'creature', id, guid });
  }
}

function creditCast({ caster, spell, target, onObject }: Intent): void {
  const subject = onObject ?? (target instanceof Creature && !target.owner ? target : undefined);
  if (!subject || !caster.player || caster.player.journal.log.size === 0) return;
  const kind = onObject ? 'gameObject' : 'creature';
  for (const player of sharersOf(caster.player, subject))
    count(player, { kind, id: subject.template.id, guid: subject.guid, spell: spell.id });
}

/** How what a character does advances its quests, or fails them. */
export const credit: Rules = {
  events: {
    died(unit) {
      if (unit instanceof Creature) creditKill(unit);
      if (!(unit instanceof Player)) return;
      for (const entry of unit.journal.unfinished)
        if ((entry.quest.flags ?? 0) & QuestFlag.stayAlive) fail(unit, entry);
    },
    castFinished(intent, hit) {
      if (hit && !hasAttribute(intent.spell, SpellAttribute.channelled)) creditCast(intent);
    },
    // A channel counts only if it has run its course.
    channelEnded(intent) {
      const { caster, spell, beganAtMs = 0 } = intent;
      if (caster.world.nowMs - beganAtMs >= spell.castMs + durationOf(caster, spell)) creditCast(intent);
    },
    operated(user, object) {
      for (const player of sharersOf(user, object))
        count(player, { kind: 'gameObject', id: object.template.id, guid: object.guid });
    },
    triggered(player, { quest }) {
      if (quest && player.alive) happen(player, quest);
    },
    received: reviewLog,
    // Items and money leave in too many ways for each to report it.
    pulse: reviewLog,
    arrived(player) {
      for (const entry of player.journal.log.values()) runClock(player, entry);
    },
    loggingOut(player) {
      for (const entry of player.journal.log.values()) stopClock(player, entry);
    },
  },
  spells: {
    checks: [
      ({ item, target }) => {
        const fits = ({ creature, dead }: { creature: number; dead: boolean }): boolean =>
          target instanceof Creature && target.template.id === creature && target.alive !== dead;
        return (item?.template.targets?.some(fits) ?? true) ? undefined : 'badTarget';
      },
    ],
  },
};
