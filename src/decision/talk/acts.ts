import { castInStride } from '../../client/actions.ts';
import { addFriend, joinChannel, leaveChannel, removeFriend, textEmote } from '../../client/chat.ts';
import { Fact } from '../../client/facts.ts';
import { chatOf } from '../../client/observe/chat.ts';
import { isInCombat, isSeated, lifeOf, locate } from '../../client/units.ts';
import { askName } from '../../client/who.ts';
import type { TextEmote } from '../../protocol/constants/chat.ts';
import type { Guid } from '../../protocol/guid.ts';
import { type Line, say } from '../commands/speech.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import { type Dealing, meet } from '../persona/past.ts';
import { buffFor } from './buffs.ts';

/** What the fleet's floor has a bot do, in this order. Plain data, since a recording holds it. */
export interface Act {
  /** Asks the server for a player's name. */
  lookUp?: Guid;
  leave?: string;
  join?: string;
  line?: Line;
  emote?: { name: TextEmote; at: Guid };
  /** If it still can. */
  buff?: Player;
  met?: Player & { dealing: Dealing };
  befriend?: string;
  unfriend?: Guid;
  /** Commands, to be taken as a line that this player said at that time. */
  meant?: { from: Guid; text: string; isWhisper: boolean; saidAtMs: number };
}

/** An emote would break a channelled spell, and looks odd in a fight. */
export const canEmote = ({ client: { view } }: Mind): boolean =>
  lifeOf(view) === 'alive' && !view.cast && !isInCombat(view.self) && !isSeated(view);

function buff(mind: Mind, player: Player): void {
  const unit = locate(mind.client, player.guid);
  const spell = unit && buffFor(mind, unit);
  if (!spell) return;
  castInStride(mind.client, spell, player.guid);
  meet(mind, player, 'served');
}

function takeAsSaid(
  { client: { view, nowMs } }: Mind,
  { saidAtMs, ...line }: NonNullable<Act['meant']>,
): void {
  const chat = chatOf(view);
  // The newest order wins.
  if ((chat.orderedAtMs ?? 0) > saidAtMs) return;
  chat.unread.push({ atMs: nowMs, isMeant: true, ...line });
  chat.readAtMs = 0;
  view.changed |= Fact.chat;
}

/** None of it stops the character, or takes it from its Task. */
export function perform(mind: Mind, act: Act): void {
  const { client } = mind;
  if (!client.view.inWorld) return;
  if (act.lookUp) askName(client, act.lookUp);
  if (act.leave) leaveChannel(client, act.leave);
  if (act.join) joinChannel(client, act.join);
  if (act.line) say(mind, act.line);
  if (act.emote && canEmote(mind)) textEmote(client, act.emote.name, act.emote.at);
  if (act.buff) buff(mind, act.buff);
  if (act.met) meet(mind, act.met, act.met.dealing);
  if (act.befriend) addFriend(client, act.befriend);
  if (act.unfriend) removeFriend(client, act.unfriend);
  if (act.meant) takeAsSaid(mind, act.meant);
}
