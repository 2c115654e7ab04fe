import { speak } from '../../../src/client/chat.ts';
import type { Client } from '../../../src/client/client.ts';
import {
  answerInvitation,
  giveLead,
  invite,
  leaveGroup,
  mayDirectGroup,
  rollFor,
  setMark,
  shareQuest,
  startReadyCheck,
  uninvite,
} from '../../../src/client/group-actions.ts';
import { openRollsOf } from '../../../src/client/observe/courtesies.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { act, type Doing, inWorld, sighted, step, until } from './doing.ts';
import type { Human } from './human.ts';

const GUILD = 'The Regulars';

function* answering(human: Human, accepts: boolean): Doing {
  yield* until(() => human.client.view.invitation);
  yield* act(human, (client) => answerInvitation(client, accepts));
  if (accepts) yield* until(() => human.client.view.group);
}

const directing = (human: Human, action: (client: Client) => void): Doing =>
  act(human, (client) => {
    if (!mayDirectGroup(client.view)) throw new InputError('it leads no group');
    action(client);
  });

/** What a scripted human can do with other players. */
export const GROUP_STEPS = {
  invite: step({
    description: 'Invites a character to its group, and waits for the answer',
    fields: { target: 'character' },
    *take(_, human, { target }) {
      yield* act(human, (client) => invite(client, target));
      yield* until(() => {
        const invitee = human.client.view.courtesies.invitees.get(target);
        return !invitee || invitee.refusal;
      });
    },
  }),
  accept: step({
    description: 'Waits for an invitation to a group, and accepts it',
    fields: {},
    take: (_, human) => answering(human, true),
  }),
  decline: step({
    description: 'Waits for an invitation to a group, and declines it',
    fields: {},
    take: (_, human) => answering(human, false),
  }),
  leave: step({
    description: 'Leaves its group',
    fields: {},
    take: (_, human) => act(human, leaveGroup),
  }),
  uninvite: step({
    description: 'Removes a member from the group that it leads',
    fields: { target: 'character' },
    take: (play, human, { target }) => directing(human, (client) => uninvite(client, play.guidOf(target))),
  }),
  'give-lead': step({
    description: 'Makes a member the leader',
    fields: { to: 'character' },
    take: (play, human, { to }) => directing(human, (client) => giveLead(client, play.guidOf(to))),
  }),
  'tell-group': step({
    description: 'Says a line in party chat, or in raid chat',
    fields: { text: 'text' },
    take: (_, human, { text }) =>
      act(human, (client) =>
        speak(client, { type: client.view.group?.isRaid ? ChatType.raid : ChatType.party, text }),
      ),
  }),
  mark: step({
    description: 'Puts a mark on a unit, the skull by default',
    fields: { target: 'unit', with: 'mark?' },
    *take(play, human, values) {
      const target = yield* sighted(play, human, values.target);
      yield* directing(human, (client) => setMark(client, values.with ?? 'skull', target));
    },
  }),
  'ready-check': step({
    description: 'Asks its group whether it is ready',
    fields: {},
    take: (_, human) => directing(human, startReadyCheck),
  }),
  roll: step({
    description:
      'Waits for a roll for loot, and after a time if one is given chooses `need`, `greed` or `pass`',
    fields: { vote: 'vote', after: 'seconds?' },
    *take(_, human, { vote, after = 0 }) {
      const { client } = human;
      const findDue = () => openRollsOf(client).find(({ atMs }) => client.nowMs >= atMs + after * 1000);
      yield* until(findDue);
      const roll = findDue();
      if (roll) yield* act(human, () => rollFor(client, roll, vote));
    },
  }),
  'share-quest': step({
    description: 'Shares a quest with the members within 10 yards',
    fields: { quest: 'quest' },
    take: (_, human, { quest }) => act(human, (client) => shareQuest(client, quest)),
  }),
  duel: step({
    description: 'Asks a character for a duel',
    fields: { target: 'character' },
    *take(play, human, { target }) {
      yield* sighted(play, human, target);
      // A generated world has no spell for it.
      play.stage.challenge(human.actor.name, target);
      yield;
    },
  }),
  'guild-invite': step({
    description: 'Invites a character to a guild, which it is taken to have',
    fields: { target: 'character' },
    *take(play, human, { target }) {
      yield* inWorld(human);
      play.stage.setGuild(human.actor.name, GUILD);
      yield* act(human, (client) => client.send('CMSG_GUILD_INVITE', { name: target }));
    },
  }),
};
