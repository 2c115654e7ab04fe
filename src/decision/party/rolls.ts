import type { Item } from '../../atlas/content.ts';
import { InventoryType } from '../../atlas/item-rules.ts';
import { rollFor } from '../../client/group-actions.ts';
import { isSameRoll, type LootRoll, openRollsOf } from '../../client/observe/courtesies.ts';
import type { Vote } from '../../protocol/constants/group.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Mind } from '../memory.ts';
import { Belongings, CARRIED_LEVELS_AHEAD } from '../upkeep/belongings.ts';
import { bestOutfit, gainFrom, outfitWorth } from '../upkeep/outfit.ts';
import { bestOf } from '../upkeep/scores.ts';
import type { Scene } from './briefing.ts';
import type { Attentive, Gesture } from './etiquette.ts';

/** Of all that a character wears. Less than this is no reason to need. */
const REAL_UPGRADE = 0.005;
/** How long a bot waits for its party's word before it goes by its own gain. */
const VERDICT_MS = 2000;
/** It leaves a human until this long before the end to choose. */
const LAST_CALL_MS = 5000;

/** Which bot is to need an item that is being rolled for. */
export interface Award {
  source: Guid;
  slot: number;
  item: number;
  /** 0 if it is an upgrade for none. */
  to: Guid;
}

/** Specs weigh gear on scales of their own, so it is a share of the whole outfit; for a bag, slots. 0 unless it is a real upgrade. */
function gainOf(mind: Mind, item: Item, promised: Item[] = []): number {
  const { owner, ideal, carried } = new Belongings(mind);
  const level = owner.level + CARRIED_LEVELS_AHEAD;
  const outfit = bestOutfit(
    owner,
    ideal,
    [...carried.filter((thing) => !ideal.includes(thing)), ...promised.map((each) => ({ item: each }))],
    level,
  );
  const gain = gainFrom(owner, outfit, item, level);
  if (gain <= 0 || item.inventoryType === InventoryType.bag) return Math.max(0, gain);
  const share = gain / (gain + outfitWorth(owner, outfit));
  return share >= REAL_UPGRADE ? share : 0;
}

function award({ minds }: Scene, { source, slot, item: id }: LootRoll, earlier: Award[]): Award {
  const { atlas } = minds[0].client;
  const item = atlas.find('items', id);
  const claims = minds
    .filter(({ client }) => client.view.courtesies.rolls.some((roll) => isSameRoll(roll, { source, slot })))
    .map((mind) => {
      const { guid } = mind.client.view.self;
      const promised = earlier.flatMap((each) => (each.to === guid && atlas.find('items', each.item)) || []);
      return { guid, gain: item ? gainOf(mind, item, promised) : 0 };
    });
  const best = bestOf(claims, ({ gain }) => gain);
  return { source, slot, item: id, to: best?.gain ? best.guid : 0 };
}

/** For each roll that is open, the bot that gains most. What `briefing.awards` has decided stands. */
export function shareLoot(scene: Scene): Award[] | undefined {
  const awards: Award[] = [];
  for (const { client } of scene.minds) {
    for (const roll of client.view.courtesies.rolls) {
      if (roll.endsAtMs <= scene.nowMs || awards.some((each) => isSameRoll(each, roll))) continue;
      awards.push(
        scene.briefing.awards?.find((each) => isSameRoll(each, roll)) ?? award(scene, roll, awards),
      );
    }
  }
  return awards.length > 0 ? awards : undefined;
}

/** Nothing while its party has yet to say. */
function claimantOf(mind: Attentive, roll: LootRoll): Guid | undefined {
  const { client, memory } = mind;
  const decided = memory.party?.awards?.find((each) => isSameRoll(each, roll));
  if (decided || (memory.party && !mind.reached(roll.atMs + VERDICT_MS))) return decided?.to;
  const item = client.atlas.find('items', roll.item);
  return item && gainOf(mind, item) > 0 ? client.view.self.guid : 0;
}

/**
 * Need is chosen only once every human has chosen otherwise. If one stays silent, the bot that gains most is the
 * only one to choose greed: so it wins, unless the human needs at the last moment.
 */
function voteIn(mind: Attentive, roll: LootRoll): Vote | undefined {
  const { client, memory } = mind;
  const { group, self } = client.view;
  const claimant = claimantOf(mind, roll);
  if (!claimant) return claimant === 0 ? 'greed' : undefined;
  const votesOfHumans = (group?.members ?? [])
    .filter(
      ({ guid, isOnline }) =>
        isOnline && !memory.party?.members.some((each) => each.guid === guid && each.isBot),
    )
    .map(({ guid }) => roll.votes.find(({ player }) => player === guid)?.vote);
  if (votesOfHumans.includes('need')) return 'greed';
  if (!votesOfHumans.includes(undefined)) return claimant === self.guid ? 'need' : 'greed';
  if (!mind.reached(roll.endsAtMs - LAST_CALL_MS)) return undefined;
  return claimant === self.guid ? 'greed' : 'pass';
}

export function nextVote(mind: Attentive): Gesture | undefined {
  const { client } = mind;
  if (client.view.courtesies.rolls.length === 0) return undefined;
  for (const roll of openRollsOf(client)) {
    const vote = voteIn(mind, roll);
    if (vote) return () => rollFor(client, roll, vote);
  }
  return undefined;
}
