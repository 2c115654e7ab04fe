import { GuildCommand, GuildResult } from '../../../src/protocol/constants/group.ts';
import { type Guid, makeGuid } from '../../../src/protocol/guid.ts';
import { type Player, properName } from '../entities/player.ts';
import type { Rules } from '../rules.ts';

/** The game object that the servers plant between the two. */
const DUEL_FLAG = 21_680;

export interface Challenge {
  challenger: Player;
  opponent: Player;
  flag: Guid;
}

/** Asks for a duel, unless either is in one. */
export function challenge(challenger: Player, opponent: Player): void {
  if (challenger === opponent || challenger.challenge || opponent.challenge) return;
  const flag = makeGuid('gameObject', challenger.world.nextId() % 2 ** 24, DUEL_FLAG);
  challenger.challenge = opponent.challenge = { challenger, opponent, flag };
  for (const player of [challenger, opponent])
    player.send('SMSG_DUEL_REQUESTED', { flag, challenger: challenger.guid });
}

/** The realm stages no fight, so any answer is the end of it. */
function endChallenge(player: Player, answer?: 'accepted' | 'declined'): void {
  if (!player.challenge) return;
  const { challenger, opponent } = player.challenge;
  if (answer && player === opponent) player.record({ kind: answer, what: 'duel', from: challenger.name });
  challenger.challenge = opponent.challenge = undefined;
  for (const each of [challenger, opponent]) each.send('SMSG_DUEL_COMPLETE', { wasFought: false });
}

function objectionTo(guest: Player, host: Player): keyof typeof GuildResult | undefined {
  if (!host.guild) return 'notInGuild';
  if (guest.team !== host.team) return 'otherTeam';
  if (guest.guild) return 'alreadyInGuild';
  return guest.guildInviter ? 'alreadyInvited' : undefined;
}

function answerGuild(player: Player, answer: 'accepted' | 'declined'): void {
  const host = player.guildInviter;
  if (!host) return;
  player.guildInviter = undefined;
  player.record({ kind: answer, what: 'guild', from: host.name });
  if (answer === 'accepted') player.guild = host.guild;
  else host.send('SMSG_GUILD_DECLINE', { name: player.name });
}

/** Duels and guilds, as far as a player's asking and getting an answer. */
export const overtures: Rules = {
  requests: {
    CMSG_DUEL_ACCEPTED(player) {
      if (player.challenge?.opponent === player) endChallenge(player, 'accepted');
    },
    CMSG_DUEL_CANCELLED: (player) => endChallenge(player, 'declined'),
    CMSG_GUILD_INVITE(host, typed) {
      const name = properName(typed.name);
      const guest = host.world.characterNamed(name);
      const objection = guest?.cell ? objectionTo(guest, host) : 'notFound';
      if (objection) {
        const command = objection === 'notInGuild' ? GuildCommand.create : GuildCommand.invite;
        host.send('SMSG_GUILD_COMMAND_RESULT', { command, name, result: GuildResult[objection] });
      } else if (guest && host.guild) {
        guest.guildInviter = host;
        guest.send('SMSG_GUILD_INVITE', { name: host.name, guild: host.guild });
      }
    },
    CMSG_GUILD_ACCEPT: (player) => answerGuild(player, 'accepted'),
    CMSG_GUILD_DECLINE: (player) => answerGuild(player, 'declined'),
  },
  events: {
    departing: (player) => endChallenge(player),
    loggingOut(player) {
      player.guildInviter = undefined;
    },
  },
};
