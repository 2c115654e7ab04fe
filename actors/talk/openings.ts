import { distance } from '../../src/atlas/space.ts';
import { memberOf } from '../../src/client/observe/group.ts';
import { isInCombat, lifeOf, playersIn } from '../../src/client/units.ts';
import type { Unit } from '../../src/client/world-view.ts';
import { friendsOf, isFriend } from '../../src/decision/persona/past.ts';
import { traitOf } from '../../src/decision/persona/persona.ts';
import { canSpareBuff, isFriendly, mayBeBuffed } from '../../src/decision/talk/buffs.ts';
import type { Phrase } from '../../src/decision/talk/phrases.ts';
import { greetingFor } from '../../src/decision/talk/replies.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chance, pick } from '../../src/runtime/random.ts';
import type { BotActor } from '../bot-actor.ts';
import { lastWordIn, leftAlone, pleasantry } from './answering.ts';
import { type Allowance, onceIn, placeOf } from './budget.ts';
import type { Turn } from './delivery.ts';
import { remark } from './reacting.ts';
import { afford, occupationOf, type Scene } from './scene.ts';

/** How often each bot looks up from what it is doing. */
export const ROUND_MS = 4000;
const NEAR_YARDS = 20;
/** The chattiest bot speaks to each of the fleet that it meets, but no more often than this. */
const SMALL_TALK_MS = 2 * 60_000;
/** The mean time between the kindest bot's buffs for one of the fleet. */
const GOOD_TURN_MS = 60_000;
const SAME_PLAYER_MS = 30 * 60_000;
/** By any of the fleet. */
const GREETED_MS = 3 * 60_000;
const BUFFED_MS = 60_000;
const LISTING_MS = 60 * 60_000;
/** A word that nobody asked for keeps a place quiet for as long as so many answers would. */
const OPENING_COSTS = 6;
const SMALL_TALK: Phrase[] = ['askDoing', 'askNews', 'askQuests'];
/** No fight is about to begin, that the buff's global cooldown would put off. */
const UNHURRIED = new Set([undefined, 'wait', 'pause', 'voyage', 'relocate', 'prospect']);

/** The friendly players near a bot, outside its group. Those of the fleet are looked at only if asked for. */
function passersBy({ own }: Scene, { client }: BotActor, withOwn: boolean): Unit[] {
  const { view } = client;
  const near: Unit[] = [];
  for (const unit of playersIn(view)) {
    const { guid } = unit;
    if (guid === view.self.guid || (!withOwn && own.has(guid))) continue;
    const isNear = unit.health > 1 && distance(view.self, unit) <= NEAR_YARDS;
    if (isNear && !isInCombat(unit) && isFriendly(client, unit) && !memberOf(view, guid)) near.push(unit);
  }
  return near;
}

/** It speaks first only into a silence, so that the budget is there for answers. */
const isSilent = ({ budget }: Scene, bot: BotActor): boolean =>
  !budget.isDrawnOn(placeOf(bot.client.view)) && !budget.isDrawnOn(`bot ${bot.name}`);

function mayOpen(scene: Scene, bot: BotActor, to: Guid, ...limits: Allowance[]): boolean {
  const { talk } = scene;
  const place = placeOf(bot.client.view);
  if (!talk || !isSilent(scene, bot)) return false;
  const lull = onceIn((OPENING_COSTS * 60_000) / talk.placeLinesPerMinute);
  const kind = scene.own.has(to) ? 'small talk' : 'opening';
  return afford(
    scene,
    bot,
    'say',
    [`${kind} ${place}`, lull],
    pleasantry(bot, to, 'greeting', true),
    ...limits,
  );
}

/** Whether this is the first time in a while that the bot has had this thought about that player. */
const isFresh = ({ budget }: Scene, thought: string, bot: BotActor, player: Guid): boolean =>
  budget.take([`${thought} ${bot.name} ${player}`, onceIn(SAME_PLAYER_MS)]);

function greetStranger(scene: Scene, bot: BotActor, { guid: to }: Unit): Turn | undefined {
  const { mind } = bot;
  const key = `greeted ${to}`;
  if (scene.budget.isDrawnOn(key) || !isFresh(scene, 'greet', bot, to)) return undefined;
  if (!isFriend(mind, to) && !chance(scene.random, traitOf(mind, 'chattiness'))) return undefined;
  if (!mayOpen(scene, bot, to, [key, onceIn(GREETED_MS)], lastWordIn(bot, 'greeting'))) return undefined;
  return remark(scene, { bot, to, medium: 'say' }, 'greeting', greetingFor(mind, to), 'wave');
}

function makeSmallTalk(scene: Scene, bot: BotActor, { guid: to }: Unit): Turn | undefined {
  const pause: Allowance = [
    `small talk ${bot.name}`,
    onceIn(SMALL_TALK_MS / traitOf(bot.mind, 'chattiness')),
  ];
  if (!mayOpen(scene, bot, to, pause, [`greet ${bot.name} ${to}`, onceIn(SAME_PLAYER_MS)])) return undefined;
  const turn = { bot, to, medium: 'say' } as const;
  return chance(scene.random, 0.5)
    ? remark(scene, turn, 'greeting', greetingFor(bot.mind, to), 'wave')
    : remark(scene, turn, 'greeting', pick(scene.random, SMALL_TALK));
}

function offerBuff(scene: Scene, bot: BotActor, unit: Unit): Turn | undefined {
  const { guid: to } = unit;
  const buffed: Allowance = [`buffed ${to}`, onceIn(BUFFED_MS)];
  if (!mayBeBuffed(bot.client, unit) || scene.budget.isDrawnOn(buffed[0]) || !isFresh(scene, 'buff', bot, to))
    return undefined;
  const isWilling =
    scene.own.has(to) || isFriend(bot.mind, to) || chance(scene.random, traitOf(bot.mind, 'kindness'));
  if (!isWilling || !scene.budget.take(buffed)) return undefined;
  return { bot, to, medium: 'say', draft: () => ({ topic: 'buff', mayBuff: () => isUnhurried(bot) }) };
}

const isUnhurried = (bot: BotActor): boolean => UNHURRIED.has(occupationOf(bot).objective?.type);

/** What a bot does unasked for somebody near it, if anything. */
export function openingFor(scene: Scene, bot: BotActor): Turn | undefined {
  const { mind } = bot;
  const { view } = mind.client;
  const { random, own, talk } = scene;
  if (isInCombat(view.self) || lifeOf(view) !== 'alive') return undefined;
  const isChatty = chance(random, traitOf(mind, 'chattiness') ** 3) && isSilent(scene, bot);
  const isKind = chance(random, (traitOf(mind, 'kindness') ** 2 * ROUND_MS) / GOOD_TURN_MS);
  const near = passersBy(scene, bot, isChatty || isKind);
  if (near.length === 0) return undefined;
  const mayBuff = talk?.buffs && isUnhurried(bot) && canSpareBuff(mind);
  for (const unit of near.filter(({ guid }) => !own.has(guid) && !scene.budget.isDrawnOn(leftAlone(guid)))) {
    const turn = greetStranger(scene, bot, unit) ?? (mayBuff ? offerBuff(scene, bot, unit) : undefined);
    if (turn) return turn;
  }
  const fellows = near.filter(({ guid }) => own.has(guid));
  if (fellows.length === 0) return undefined;
  const fellow = pick(random, fellows);
  return (
    (isChatty && makeSmallTalk(scene, bot, fellow)) ||
    (isKind && mayBuff ? offerBuff(scene, bot, fellow) : undefined)
  );
}

/** Brings the server's friend list a step nearer to its memory. On the operator's own character it strikes nobody off. */
export function keepFriendList({ budget, tell }: Scene, bot: BotActor): void {
  const { memory, client } = bot.mind;
  if (!memory.past) return;
  const listed = client.view.chat?.friends ?? [];
  const friends = friendsOf(bot.mind);
  // The server may refuse, or never answer.
  const mayTry = (guid: Guid): boolean => budget.take([`list ${bot.name} ${guid}`, onceIn(LISTING_MS)]);
  const befriend = friends.find(({ guid }) => !listed.includes(guid) && mayTry(guid))?.name;
  const unfriend = memory.allegiance?.isOwn
    ? undefined
    : listed.find((guid) => !friends.some((friend) => friend.guid === guid) && mayTry(guid));
  if (befriend || unfriend) tell(bot, { befriend, unfriend });
}
