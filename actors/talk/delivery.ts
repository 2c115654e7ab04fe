import type { Medium } from '../../src/client/observe/chat.ts';
import { lifeOf } from '../../src/client/units.ts';
import { nameOf } from '../../src/client/who.ts';
import { isMasterOf } from '../../src/decision/commands/hearing.ts';
import type { Address } from '../../src/decision/commands/speech.ts';
import type { Player } from '../../src/decision/party/requests.ts';
import type { Dealing } from '../../src/decision/persona/past.ts';
import type { Act } from '../../src/decision/talk/acts.ts';
import { isFitToSay, quotes } from '../../src/decision/talk/fitness.ts';
import type { Wording } from '../../src/decision/talk/occasion.ts';
import { factsOf } from '../../src/decision/talk/replies.ts';
import { Voicing } from '../../src/decision/talk/voicing.ts';
import type { TextEmote } from '../../src/protocol/constants/chat.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { BotActor } from '../bot-actor.ts';
import { keyOfBot, occupationOf, type Scene } from './scene.ts';

const NAME_MS = 4000;
const TYPING = { leastMs: 600, perLetterMs: 20, mostMs: 2200 };

/** What a bot has in mind to do, once it knows the player's name. */
export interface Draft {
  topic: string;
  line?: string;
  /** Goes before the built-in line. A voice never sees it. */
  preface?: string;
  emote?: TextEmote;
  /** Whether it may still buff the player, when the time has come. */
  mayBuff?(): boolean;
  dealing?: Dealing;
  /** What it has found out in answer. */
  known?: string[];
  /** No voice may reword it. */
  isFixed?: boolean;
  /** The budget allows no line, but a master's words may still be an order. */
  isMute?: boolean;
}

/** The floor, as it is given to one bot. */
export interface Turn {
  bot: BotActor;
  to: Guid;
  medium: Medium;
  /** `by` are all whom it was meant for. */
  heard?: { text: string; atMs: number; by: BotActor[] };
  draft(player: Player, voicing: Voicing): Draft | undefined;
}

interface Pending {
  turn: Turn;
  dueAtMs: number;
  ready?: { player: Player; draft: Draft; isMaster: boolean };
  /** While a voice is awaited. */
  lateAtMs?: number;
  wording?: Wording;
}

/** The dead cannot speak aloud, and a channel is no place to answer one player. */
function addressOf({ bot, medium }: Turn, { name }: Player): Address {
  const { view } = bot.client;
  if (medium === 'party' && view.group) return { channel: view.group.isRaid ? 'raid' : 'party' };
  return medium === 'say' && lifeOf(view) === 'alive' ? { channel: 'say' } : { to: name };
}

/** Sees each turn through: the player's name, the words, the time to type them, and the order to the bot. */
export class Delivery {
  readonly #scene: Scene;
  #pending: Pending[] = [];

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  add(turn: Turn): void {
    const { budget, tell } = this.#scene;
    if (nameOf(turn.bot.client.view, turn.to) === undefined) tell(turn.bot, { lookUp: turn.to });
    this.#pending.push({ turn, dueAtMs: budget.nowMs + NAME_MS });
  }

  frame(nowMs: number): void {
    if (this.#pending.length === 0) return;
    this.#pending = this.#pending.filter((pending) => {
      let isWaiting = false;
      const { bot } = pending.turn;
      // A bot that has crashed has another actor now.
      if (!bot.client.view.inWorld || this.#scene.parties.options.bots.get(keyOfBot(bot)) !== bot)
        return false;
      this.#scene.guard(bot, () => {
        isWaiting = pending.ready ? this.#deliver(pending, nowMs) : this.#prepare(pending, nowMs);
      });
      return isWaiting;
    });
  }

  #prepare(pending: Pending, nowMs: number): boolean {
    const { bot, to, medium, heard, draft: draftFor } = pending.turn;
    const { mind } = bot;
    const { random, policy, own, conversations, talk } = this.#scene;
    const name = nameOf(mind.client.view, to);
    if (name === undefined) return nowMs < pending.dueAtMs;
    const player = { guid: to, name };
    const draft = draftFor(player, new Voicing(mind, random));
    if (!draft) return false;
    const isMaster = isMasterOf(mind, player);
    const { topic, line, known = [] } = draft;
    pending.ready = { player, draft, isMaster };
    pending.dueAtMs =
      nowMs + Math.min(TYPING.mostMs, TYPING.leastMs + TYPING.perLetterMs * (line?.length ?? 0));
    if (own.has(to)) return true;

    const conversation = conversations.with(to, nowMs);
    conversation.partner = keyOfBot(bot);
    const earlier = conversation.knownTo(keyOfBot(bot), medium);
    if (heard) conversation.add({ by: 'player', text: heard.text, bot: keyOfBot(bot), medium });
    if (!talk || !policy.voice || draft.isFixed || (line === undefined && !heard)) return true;
    const facts = [
      ...new Set([...known, ...factsOf({ mind, occupation: occupationOf(bot), player, words: '' })]),
    ];
    const { persona } = mind.memory;
    pending.lateAtMs = nowMs + policy.voice.patienceMs;
    policy.voice.word(
      {
        bot: bot.name,
        persona,
        topic,
        medium,
        to: { isMaster, ...player },
        heard: heard?.text,
        earlier,
        facts,
        line,
      },
      (wording) => Object.assign(pending, { wording, lateAtMs: undefined }),
      mind,
    );
    return true;
  }

  #deliver({ turn, ready, dueAtMs, lateAtMs = 0, wording }: Pending, nowMs: number): boolean {
    if (!ready || nowMs < Math.max(dueAtMs, lateAtMs)) return true;
    const { bot, to, medium, heard } = turn;
    const { player, draft, isMaster } = ready;
    const { own, conversations, tell } = this.#scene;
    const { text: worded, commands = [] } = wording ?? {};
    const isPutInItsMouth = (line: string): boolean =>
      !isMaster &&
      conversations.with(to, nowMs).lines.some(({ by, text }) => by === 'player' && quotes(line, text));
    const isWorded = worded === '' || (worded && isFitToSay(bot.mind, worded) && !isPutInItsMouth(worded));
    const text = isWorded ? worded : draft.line;
    const preface = !isWorded && draft.preface ? `${draft.preface} ` : '';
    const act: Act = {};
    if (text && !draft.isMute) act.line = { text: preface + text, ...addressOf(turn, player) };
    if (draft.emote) act.emote = { name: draft.emote, at: to };
    if (draft.mayBuff?.()) act.buff = player;
    if (draft.dealing && (act.line || act.emote)) act.met = { dealing: draft.dealing, ...player };
    if (Object.keys(act).length > 0) tell(bot, act);
    if (act.line && text && !own.has(to))
      conversations.with(to, nowMs).add({ by: 'bot', text, bot: keyOfBot(bot), medium });

    // Commands are read only in a whisper and in a group.
    if (!heard || !isMaster || commands.length === 0 || medium === 'say' || medium === 'channel')
      return false;
    const meant = {
      from: to,
      text: commands.join('\\\\'),
      isWhisper: heard.by.length === 1,
      saidAtMs: heard.atMs,
    };
    for (const hearer of heard.by) tell(hearer, { meant });
    return false;
  }
}
