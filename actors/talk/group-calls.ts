import type { Team } from '../../src/atlas/content.ts';
import { ownTeam } from '../../src/client/chat.ts';
import { isNamedMaster } from '../../src/decision/commands/standing-orders.ts';
import { traitOf } from '../../src/decision/persona/persona.ts';
import { dungeonIn, dungeonsFor } from '../../src/decision/talk/directions.ts';
import { Voicing } from '../../src/decision/talk/voicing.ts';
import { PARTY_SIZE } from '../../src/protocol/constants/group.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chance } from '../../src/runtime/random.ts';
import type { BotActor } from '../bot-actor.ts';
import { isOpenToAll, isUnderAuto } from '../party/party-options.ts';
import { type Heard, leftAlone } from './answering.ts';
import { type Allowance, onceIn } from './budget.ts';
import type { Conversation } from './conversations.ts';
import type { Turn } from './delivery.ts';
import { ROUND_MS } from './openings.ts';
import { afford, keyOfBot, type Scene } from './scene.ts';

/** The server sends each line to each member, so a few listen for all. */
const MOST_MEMBERS = 3;
const HOUR_MS = 3_600_000;
/** The mean time between the calls of the most sociable and chatty bot, that has no dungeon in mind. */
const CALLING_MS = 20 * 60_000;
const CALL_STANDS_MS = 10 * 60_000;
const OFFER_MS = 5 * 60_000;
const JOINING_MS = 60_000;
const ROLES = /\b(?:tank|heal|dps)/g;

/** Looking for groups in a channel. Every yes ends in the command `run` or `group`, as the player might have typed it. */
export class GroupCalls {
  readonly #scene: Scene;
  /** The longest there first. */
  readonly #members: Record<Team, BotActor[]> = { alliance: [], horde: [] };
  readonly #calls = new WeakMap<BotActor, { command: string; untilMs: number }>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Has a bot join the channel, leave it or call in it, if it is time to. */
  attend(bot: BotActor): void {
    const { talk, budget, tell, random, parties } = this.#scene;
    const { view } = bot.client;
    const team = ownTeam(view);
    const channel = talk && talk.channelLinesPerHour > 0 ? talk.channel : undefined;
    const joined = view.chat?.channel;
    // The servers change a name's letter case.
    if (joined && (joined.toLowerCase() !== channel?.toLowerCase() || !this.#members[team].includes(bot))) {
      if (budget.take([`leave ${bot.name}`, onceIn(JOINING_MS)])) tell(bot, { leave: joined });
      return;
    }
    if (!talk || !channel || !isUnderAuto(parties.options.dutyOf(keyOfBot(bot)))) return;
    if (!this.#members[team].some(isListening) && budget.take([`join ${team}`, onceIn(JOINING_MS)])) {
      this.#admit(bot, team);
      tell(bot, { join: channel });
    }
    const { mind } = bot;
    const keenness = traitOf(mind, 'sociability') * traitOf(mind, 'chattiness');
    const wish = parties.matchmaker.wishOf(keyOfBot(bot));
    if (!chance(random, wish ? keenness : (keenness * ROUND_MS) / CALLING_MS)) return;
    const { level } = view.self;
    const dungeon = wish ?? dungeonsFor(bot.client, level).at(-1);
    if (!dungeon || !isOpenToAll(parties.options) || !parties.recruiter.isFree(keyOfBot(bot))) return;
    const share: Allowance = [`channel ${team}`, onceIn(HOUR_MS / talk.channelLinesPerHour)];
    if (!afford(this.#scene, bot, 'channel', share, [`call ${bot.name}`, onceIn(CALL_STANDS_MS)])) return;
    const text = new Voicing(mind, random).phrase('call', {
      dungeon: dungeon.name,
      level,
      class: mind.profile.class,
    });
    this.#calls.set(bot, { command: `run ${dungeon.map}`, untilMs: budget.nowMs + CALL_STANDS_MS });
    this.#admit(bot, team);
    tell(bot, { join: joined ? undefined : channel, line: { text, named: channel } });
  }

  /** A player who calls for a group may want humans, so is asked before any bot sets out. */
  offer(
    bot: BotActor,
    { from: to, medium }: Heard,
    words: string,
    conversation: Conversation,
  ): Turn | undefined {
    const { parties, budget } = this.#scene;
    const { bots, dutyOf } = parties.options;
    const isSpare = (other: string): boolean => isUnderAuto(dutyOf(other)) && parties.recruiter.isFree(other);
    if (medium === 'party' || budget.isDrawnOn(`offer ${to}`) || budget.isDrawnOn(leftAlone(to)))
      return undefined;
    if (![...bots.keys()].some(isSpare)) return undefined;
    if (!afford(this.#scene, bot, 'whisper', [`offer ${to}`, onceIn(OFFER_MS)])) return undefined;
    const dungeon = dungeonIn(bot.client, words);
    // "Tank LFG" says what the player is, and "LF tank" what is wanted.
    const wanted = /\blfg\b/.test(words) ? '' : words.replace(/^.*?\b(?:lf|looking for)/, '');
    const roles = (wanted.match(ROLES) ?? []).slice(0, PARTY_SIZE - 1);
    return {
      bot,
      to,
      medium: 'whisper',
      draft({ name }, voicing) {
        if (!isOpenToAll(parties.options) && !isNamedMaster(bot.mind, name)) return undefined;
        conversation.offer =
          dungeon && roles.length === 0 ? `run ${dungeon.map}` : `group ${roles.join(' ')}`;
        return {
          topic: 'offer',
          line: voicing.phrase('offer', { aim: dungeon?.name ?? 'you' }),
          isFixed: true,
        };
      },
    };
  }

  /** Returns whether there was anything to say yes to. */
  accept(bot: BotActor, from: Guid, conversation: Conversation, saidAtMs: number): boolean {
    const call = this.#calls.get(bot);
    const text = conversation.offer ?? (call && saidAtMs < call.untilMs ? call.command : undefined);
    conversation.offer = undefined;
    if (text) this.#scene.tell(bot, { meant: { from, text, isWhisper: true, saidAtMs } });
    return text !== undefined;
  }

  #admit(bot: BotActor, team: Team): void {
    this.#members[team] = [...this.#members[team].filter((other) => other !== bot), bot].slice(-MOST_MEMBERS);
  }
}

const isListening = ({ client: { view } }: BotActor): boolean =>
  view.inWorld && view.chat?.channel !== undefined;
