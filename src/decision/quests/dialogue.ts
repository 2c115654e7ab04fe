import type { ItemCount, Quest } from '../../atlas/content.ts';
import { pointOf } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import type { Deal } from '../../client/deals.ts';
import { countOf } from '../../client/inventory.ts';
import { questLogOf } from '../../client/quest-log.ts';
import type { Goal } from '../../client/route.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { FailureReason } from '../failure.ts';
import type { Mind } from '../memory.ts';
import { nextEscortObjective } from './escort.ts';
import { learnFromList } from './history.ts';
import { asideOf, setAside } from './journal.ts';
import { isPressing } from './method.ts';
import { Prospects } from './prospects.ts';
import { bestChoice, rewardItems, roomFor } from './rewards.ts';
import { offersOf } from './whereabouts.ts';

/** Servers allow 5 yards. */
const REACH_YARDS = 3.5;

/** What a character has come to talk about. */
export type Topic =
  /** It hands in and takes all that it can, and a quest with a clock only if it `cameFor` that. */
  | { kind: 'quests'; cameFor: number }
  /** The quest that an item in its bags offers. */
  | { kind: 'item'; quest: number }
  | { kind: 'talk'; options: string[] }
  | { kind: 'buy'; item: number; count: number };

/** An object is solid, and so never in sight. */
export function besideOf({ view }: Client, npc: Guid): Goal {
  const object = view.objects.get(npc);
  return object
    ? { to: pointOf(object), rangeYards: REACH_YARDS, by: 'air' }
    : { to: npc, rangeYards: REACH_YARDS, by: 'sight' };
}

/** `deal`, or what has to be thrown away first. With nothing to throw away, the quest waits. */
function withRoom(mind: Mind, quest: Quest, items: ItemCount[], deal: Deal): Deal | undefined {
  const room = roomFor(mind, items);
  if (room === 'none') setAside(mind, quest.id, 'no_room');
  return room === 'enough' ? deal : room === 'none' ? undefined : room;
}

function pageOf({ client }: Mind, { id }: Quest) {
  const { page } = client.view.dialogue;
  return page?.kind !== 'menu' && page?.quest === id ? page : undefined;
}

export function handingIn(mind: Mind, npc: Guid, quest: Quest, chosen?: number): Deal | undefined {
  const page = pageOf(mind, quest);
  const about = { npc, quest: quest.id };
  if (page?.kind === 'reward') {
    const choice = chosen ?? bestChoice(mind, quest);
    return withRoom(mind, quest, rewardItems(quest, choice), { kind: 'takeReward', choice, ...about });
  }
  if (page?.kind !== 'progress') return { kind: 'presentQuest', ...about };
  if (page.mayGoOn) return { kind: 'askReward', ...about };
  setAside(mind, quest.id, 'refused');
  return undefined;
}

export function taking(mind: Mind, npc: Guid, quest: Quest): Deal | undefined {
  const about = { npc, quest: quest.id };
  if (pageOf(mind, quest)?.kind !== 'details') return { kind: 'readQuest', ...about };
  const { givenItem } = quest;
  const isLacking = givenItem && countOf(mind.client.view, givenItem.id) < givenItem.count;
  return withRoom(mind, quest, isLacking ? [givenItem] : [], { kind: 'acceptQuest', ...about });
}

function* questBusiness(mind: Mind, npc: Guid, cameFor: number): Generator<Deal | undefined> {
  const { atlas, view } = mind.client;
  const { greeted } = view.dialogue;
  const giver = view.units.get(npc) ?? view.objects.get(npc);
  if (!giver || nextEscortObjective(mind)) return;
  if (greeted?.npc !== npc || !greeted.quests) return yield { kind: 'greet', npc };
  const kind = view.units.has(npc) ? 'creature' : 'gameObject';
  learnFromList(mind, kind, giver.entry, greeted.quests);
  const prospects = new Prospects(mind);
  const isReady = (quest: Quest): boolean => {
    if (!quest.enders.some((ender) => ender.kind === kind && ender.id === giver.entry)) return false;
    const prospect = prospects.of(quest);
    return typeof prospect !== 'string' && prospect.stops.length === 1;
  };
  const questsOf = (ids: number[]): Quest[] => ids.flatMap((id) => atlas.find('quests', id) ?? []);
  // A parcel is handed in on sight, though the place where it waits has been set aside.
  const isBlocked = (id: number): boolean => ['refused', 'no_room'].includes(asideOf(mind, id)?.reason ?? '');
  const taken = questLogOf(view).flatMap(({ quest, failed }) => (failed || isBlocked(quest) ? [] : quest));
  for (const quest of questsOf(taken).filter(isReady)) yield handingIn(mind, npc, quest);
  const offers = questsOf(offersOf(atlas, kind, giver.entry).filter((id) => greeted.quests?.includes(id)))
    .filter((quest) => (!isPressing(quest) || quest.id === cameFor) && prospects.wouldTake(quest))
    .sort((a, b) => Number(isPressing(a)) - Number(isPressing(b)) || a.level - b.level);
  for (const quest of offers) yield (quest.instant ? handingIn : taking)(mind, npc, quest);
}

function talking({ client }: Mind, npc: Guid, options: string[], said: number): Deal | undefined {
  const { page } = client.view.dialogue;
  if (said === 0) return { kind: 'greet', npc };
  const choice = page?.kind === 'menu' && page.options.find(({ text }) => text === options[said - 1]);
  return choice ? { kind: 'say', npc, option: choice.option } : undefined;
}

function buying(mind: Mind, npc: Guid, { item, count }: Topic & { kind: 'buy' }): Deal | undefined {
  const { atlas, view } = mind.client;
  const lacking = count - countOf(view, item);
  if (lacking <= 0) return undefined;
  if (!view.dealings.wares) return { kind: 'listWares', npc };
  const { lot = 1, stackSize = 1 } = atlas.find('items', item) ?? {};
  const stock = view.dealings.wares.find((ware) => ware.item === item)?.stock ?? 0;
  const lots = Math.min(Math.ceil(lacking / lot), Math.max(1, Math.floor(stackSize / lot)), stock);
  const room = lots > 0 ? roomFor(mind, [{ id: item, count: lots * lot }]) : 'none';
  return room === 'enough' ? { kind: 'buy', npc, entry: item, lots } : room === 'none' ? undefined : room;
}

/** The next thing to say, after `said` others. */
export function nextWord(mind: Mind, npc: Guid, topic: Topic, said: number): Deal | undefined {
  switch (topic.kind) {
    case 'talk':
      return talking(mind, npc, topic.options, said);
    case 'buy':
      return buying(mind, npc, topic);
    case 'item': {
      const quest = mind.client.atlas.find('quests', topic.quest) as Quest;
      return new Prospects(mind).wouldTake(quest) ? taking(mind, npc, quest) : undefined;
    }
    case 'quests':
      for (const deal of questBusiness(mind, npc, topic.cameFor)) if (deal) return deal;
      return undefined;
  }
}

/** Whether a talk can go on after a deal has failed. An option that runs a script may be answered by nothing else. */
export const goesOnAfter = (deal: Deal, failure: FailureReason | undefined): boolean =>
  'quest' in deal || deal.kind === 'destroy' || (deal.kind === 'say' && failure === 'server_silent');

export function noteRebuff(mind: Mind, deal: Deal): void {
  if ('quest' in deal) setAside(mind, deal.quest, 'refused');
}
