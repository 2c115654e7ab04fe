import { LootMethod, VOTE_NOTICES, VOTES, type Vote } from '../../../src/protocol/constants/group.ts';
import { integerBetween } from '../../../src/runtime/random.ts';
import { refuseItem, storeError } from '../characters/inventory.ts';
import type { Timer } from '../clock.ts';
import type { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { isForEach, isShownTo, type Loot } from './loot.ts';
import type { Stack } from './loot-roll.ts';
import { handOver } from './looting.ts';

const ROLL_MS = 60_000;

/** A group's dice for one stack on a corpse. */
export interface Roll {
  corpse: Creature;
  loot: Loot;
  slot: number;
  stack: Stack;
  voters: Player[];
  votes: Map<Player, { vote: Vote; roll: number }>;
  timer?: Timer;
}

export function isRolledFor(stack: Stack, method: number, threshold: number): boolean {
  const hasRolls = method === LootMethod.group || method === LootMethod.needBeforeGreed;
  return hasRolls && stack.item.quality >= threshold && !stack.questOnly && !isForEach(stack);
}

const subjectOf = ({ corpse, slot, stack }: Roll) => ({
  source: corpse.guid,
  slot,
  item: stack.item.id,
  randomProperty: 0,
});

/** What the winner cannot hold stays on the corpse, for it alone. */
function award({ corpse, loot, slot, stack }: Roll, winner: Player): void {
  const error = storeError(winner, stack.item, stack.count);
  if (!error) handOver(winner, corpse, loot, slot);
  else {
    refuseItem(winner, error);
    stack.claim = winner;
  }
}

function finish(roll: Roll): void {
  const { corpse, loot, stack, voters, votes } = roll;
  roll.timer?.cancel();
  for (const voter of voters) voter.rolls.delete(roll);
  if (corpse.loot !== loot) return;
  stack.claim = 'anybody';
  const subject = subjectOf(roll);
  const cast = (wanted: Vote) => [...votes].filter(([, { vote }]) => vote === wanted);
  const rivals = cast('need').length > 0 ? cast('need') : cast('greed');
  const [winner, best] = rivals.toSorted(([, a], [, b]) => b.roll - a.roll)[0] ?? [];
  for (const voter of voters) {
    for (const [{ guid }, { roll: dice, vote }] of rivals)
      voter.send('SMSG_LOOT_ROLL', { player: guid, roll: dice, vote: VOTES.indexOf(vote), ...subject });
    if (!winner) voter.send('SMSG_LOOT_ALL_PASSED', subject);
    else
      voter.send('SMSG_LOOT_ROLL_WON', {
        winner: winner.guid,
        roll: best.roll,
        vote: VOTES.indexOf(best.vote),
        ...subject,
      });
  }
  winner?.record({ kind: 'wonRoll', item: stack.item.id, vote: best.vote });
  if (winner?.mover) award(roll, winner);
  loot.share?.changed();
}

/** The dice come out when the first member opens the corpse. */
export function startRolls(corpse: Creature, loot: Loot): void {
  for (const [slot, stack] of loot.stacks.entries()) {
    if (stack?.claim !== 'toBeRolled') continue;
    const voters = loot.share?.owners.filter((owner) => owner.mover && isShownTo(owner, stack)) ?? [];
    stack.claim = voters.length > 1 ? 'beingRolled' : 'anybody';
    if (stack.claim === 'anybody') continue;
    const roll: Roll = { corpse, loot, slot, stack, voters, votes: new Map() };
    roll.timer = corpse.world.clock.after(ROLL_MS, () => finish(roll));
    for (const voter of voters) {
      voter.rolls.add(roll);
      voter.send('SMSG_LOOT_START_ROLL', { countdownMs: ROLL_MS, ...subjectOf(roll) });
    }
  }
}

export const rolling: Rules = {
  requests: {
    CMSG_LOOT_ROLL(player, message) {
      const roll = [...player.rolls].find(
        ({ corpse, slot }) => corpse.guid === message.source && slot === message.slot,
      );
      const vote = VOTES[message.vote];
      if (!roll || !vote || roll.votes.has(player)) return;
      roll.votes.set(player, { vote, roll: integerBetween(player.world.random, 1, 100) });
      player.record({ kind: 'rolled', item: roll.stack.item.id, vote });
      for (const voter of roll.voters)
        voter.send('SMSG_LOOT_ROLL', { player: player.guid, ...VOTE_NOTICES[vote], ...subjectOf(roll) });
      if (roll.votes.size === roll.voters.length) finish(roll);
    },
  },
};
