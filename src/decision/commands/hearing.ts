import { type Cue, chatOf, type HeardLine, noteCue } from '../../client/observe/chat.ts';
import { memberOf } from '../../client/observe/group.ts';
import { askName, nameOf } from '../../client/who.ts';
import { PlayerField } from '../../protocol/update-fields.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import { asksIfBot, plainWords } from '../talk/bot-question.ts';
import { PHRASES } from '../talk/phrases.ts';
import { topicOf } from '../talk/understand.ts';
import { type Call, type Command, ifAddressed, mayOrder, NOT_YOURS } from './command.ts';
import { type Clause, clausesOf, isSelected } from './parse.ts';
import { type Rate, type Turns, takeTurn } from './rate.ts';
import { type Address, nextLineAtMs, say, sayNextLine } from './speech.ts';
import { amendOrders, humanLeaderOf, isNamedMaster } from './standing-orders.ts';
import { commandIn } from './table.ts';
import { levelOf } from './words/party.ts';
import { offerInTrade } from './words/trade.ts';

const READ_AGAIN_MS = 200;
/** Time for two answers to `who`. */
const STALE_MS = 13_000;
/** Time for the party to say whether a new leader is a bot. */
const BRIEFING_MS = 3000;
const RATES = {
  orders: { burst: 40, everyMs: 200 },
  names: { burst: 5, everyMs: 1000 },
  petitions: { burst: 3, everyMs: 10_000 },
  puzzles: { burst: 1, everyMs: 60_000 },
} satisfies Record<string, Rate>;

/** What it has used up of each of its rates. */
export type Attention = Partial<Record<keyof typeof RATES, Turns>>;

function attends({ memory, client }: Mind, to: keyof typeof RATES): boolean {
  memory.attention ??= {};
  memory.attention[to] ??= { spentUpToMs: 0 };
  return takeTurn(memory.attention[to], RATES[to], client.nowMs);
}

const isSpokesman = ({ memory, client: { view } }: Mind): boolean =>
  (memory.party?.members.find(
    ({ guid, isBot }) => isBot && (guid === view.self.guid || memberOf(view, guid)?.isOnline),
  )?.guid ?? view.self.guid) === view.self.guid;

/** A channel that the bot is not in would lose the reply. A reply may quote, so no stranger has it go to a guild. */
function addressFor(mind: Mind, by: Player, { channel }: Clause): Address {
  const { view } = mind.client;
  const isOpen =
    channel === 'guild'
      ? view.fields[PlayerField.guild] !== 0 && mayOrder(mind, by, 'trusted')
      : channel && view.group;
  if (!isOpen) return { to: by.name };
  return { channel: channel === 'raid' && !view.group?.isRaid ? 'party' : channel };
}

function carryOut(call: Call, command: Command | undefined): ReturnType<Command['run']> {
  const { mind, by } = call;
  if (!command) return offerInTrade(call);
  if (command.isForOne && !call.isAddressed && !isSpokesman(mind)) return undefined;
  if (command.isFor === 'anybody') return attends(mind, 'petitions') ? command.run(call) : undefined;
  amendOrders(mind, { by });
  return mayOrder(mind, by, command.isFor) ? command.run(call) : ifAddressed(call, NOT_YOURS);
}

export const isMasterOf = (mind: Mind, { guid, name }: Player): boolean =>
  humanLeaderOf(mind)?.guid === guid || isNamedMaster(mind, name);

/** Of the commands, only `r` and `u` are also how players begin a question. */
const ARE_YOU = /^(r|u)\b/i;

const isBotQuestion = ({ commands }: Mind, text: string): boolean =>
  asksIfBot(plainWords(text)) &&
  (ARE_YOU.test(text) || !clausesOf(text).some((clause) => commandIn(clause.text, commands)));

/** Leaves a line that was no command to the fleet, which knows who else has heard it. */
function passOn(
  { client }: Mind,
  { from, text, isWhisper, isMeant, atMs }: HeardLine,
  isAnswered = false,
): true {
  const isPlea = client.view.dealings.pleas?.some((plea) => plea.from === from && plea.atMs === atMs);
  if (!isMeant && !isPlea)
    noteCue(client.view, { kind: 'line', from, medium: isWhisper ? 'whisper' : 'party', text, isAnswered });
  return true;
}

/** Returns false if the line has to wait for the server or the party to say who its sender is. */
function read(mind: Mind, line: HeardLine, ask: Call['ask']): boolean {
  const { client, memory } = mind;
  const { view, nowMs } = client;
  const { from, isWhisper } = line;
  const member = memory.party?.members.find(({ guid }) => guid === from);
  if (member?.isBot) return true;
  if (!line.isMeant && isBotQuestion(mind, line.text)) return passOn(mind, line);
  if (!member && view.group?.leader === from && nowMs < line.atMs + BRIEFING_MS) return false;

  const clauses = clausesOf(line.text).map((clause) => ({
    clause,
    found: commandIn(clause.text, mind.commands),
  }));
  const isPetition = clauses.some(({ found }) => found?.command.isFor === 'anybody');
  const name = nameOf(view, from);
  if (name === undefined) {
    if (!isPetition && !memory.allegiance?.masters.length) return passOn(mind, line);
    if (!line.isNameAsked && attends(mind, 'names')) {
      line.isNameAsked = true;
      askName(client, from);
    }
    return false;
  }
  const by = { name, guid: from };
  if (isPetition && levelOf(client, by) === undefined) return false;

  const isMaster = isMasterOf(mind, by);
  let isTalk = isMaster ? clauses.every(({ found }) => !found) : !isPetition;
  for (const { clause, found } of clauses) {
    if (!isMaster && found?.command.isFor !== 'anybody') continue;
    if (line.isMeant && !found) continue;
    if (!clause.selectors.every((selector) => isSelected(mind, selector))) continue;
    if (isMaster && !attends(mind, 'orders')) break;
    const replyTo = addressFor(mind, by, clause);
    const isAddressed = isWhisper || clause.selectors.length > 0;
    const text = found?.text ?? clause.text;
    const call: Call = { mind, by, text, replyTo, isAddressed, ask };
    const reply = carryOut(call, found?.command);
    // In a group, another bot may have understood it.
    const mayBeTalk = call.mayBeTalk && isWhisper && clauses.length === 1 && memory.allegiance?.isTalking;
    if (mayBeTalk && ARE_YOU.test(line.text) && topicOf(plainWords(line.text)) !== 'other')
      return passOn(mind, line);
    for (const text of [reply ?? []].flat()) say(mind, { text, ...replyTo });
    if (mayBeTalk) return passOn(mind, line, true);
    if (isMaster && found && !line.isMeant) chatOf(view).orderedAtMs = line.atMs;
    isTalk &&= !reply;
    const isPuzzling = !found && !reply && isWhisper && clauses.length === 1;
    if (isPuzzling && !memory.allegiance?.isTalking && attends(mind, 'puzzles'))
      say(mind, { text: PHRASES.puzzle.any[0], to: name });
  }
  return !isTalk || passOn(mind, line);
}

function readAtMs({ client: { view } }: Mind): number {
  return view.inWorld && view.chat?.unread.length ? view.chat.readAtMs : Number.POSITIVE_INFINITY;
}

/** When it next has something to read or to say. */
export const chatDueAtMs = (mind: Mind): number =>
  mind.client.view.chat?.cues?.length ? 0 : Math.min(readAtMs(mind), nextLineAtMs(mind));

/** Carries out what it has been told, passes on what else it has heard, and says what has been waiting. */
export function attendToChat(mind: Mind, ask: Call['ask'], overheard: (cue: Cue) => void): void {
  const { view, nowMs } = mind.client;
  if (view.chat && readAtMs(mind) <= nowMs) {
    view.chat.readAtMs = nowMs + READ_AGAIN_MS;
    view.chat.unread = view.chat.unread.filter(
      (line) => nowMs < line.atMs + STALE_MS && !read(mind, line, ask),
    );
  }
  for (const cue of view.chat?.cues?.splice(0) ?? []) overheard(cue);
  while (nextLineAtMs(mind) <= nowMs) sayNextLine(mind);
}
