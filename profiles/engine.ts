import type { Atlas } from '../src/atlas/atlas.ts';
import { pointOf } from '../src/atlas/space.ts';
import { traitsOf } from '../src/atlas/spell-traits.ts';
import { Effect, type Spell } from '../src/atlas/spells.ts';
import type { Cast } from '../src/client/actions.ts';
import type { Client } from '../src/client/client.ts';
import { petOf, petReadyAtMs } from '../src/client/pet.ts';
import { findPotion } from '../src/client/potions.ts';
import {
  bestRank,
  canAfford,
  mustUnshift,
  offCooldownAtMs,
  reachOf,
  readyAtMs,
} from '../src/client/spellbook.ts';
import { yardsTo } from '../src/client/units.ts';
import type { Unit } from '../src/client/world-view.ts';
import { remembered } from '../src/runtime/remembered.ts';
import { isInForce, mainHandOf } from './in-force.ts';
import type { Line, ListName, Profile } from './profile.ts';
import { addFor, hasWorkOn, isOpenTo, wouldScatter, wouldSplash } from './targets.ts';
import type { Situation } from './vocabulary.ts';

/** A line that is ready this soon after the global cooldown is waited for, rather than passed over. */
const WORTH_WAITING_MS = 400;
/** Of one profile. */
const MOST_SHARED = 256;
/** Lines of these lists are aimed at the situation's friend, where their spell can be. */
const FOR_A_FRIEND: readonly ListName[] = ['heals', 'dispels', 'rescues', 'partyAid', 'partyBuffs'];
const RAISING: readonly ListName[] = ['raises', 'partyRaises'];
/** Lines of these lists help a friend, and the character leaves its form for them. */
const HELPFUL: readonly ListName[] = ['defence', 'rest', 'buffs', ...FOR_A_FRIEND, ...RAISING];
/** The character walks up to its enemy for a line of these lists; for another it must be in reach already. */
const PURSUING: readonly ListName[] = ['pull', 'rotation', 'tanking', 'teamwork'];

/** What a profile says to do next. Plain data. */
export interface Choice extends Cast {
  readyAtMs: number;
  /** The list and text of its line. */
  line?: string;
  by?: 'pet' | 'backingOff';
  /** How near the enemy the character must be; absent where that does not matter. */
  reachYards?: number;
  fromBehind?: boolean;
}

export interface KnownLine {
  line: Line;
  label: string;
  spells: Spell[];
}

interface KnownList {
  lines: KnownLine[];
  spells: readonly Spell[];
}

/** A profile's lists without the lines for spells that a character has yet to learn, which is most of them. */
interface KnownProfile {
  profile: Profile;
  lists: Map<ListName, KnownList>;
}

/** By a character's `bestRanks`, which is replaced when it learns a spell. */
const knownProfiles = new WeakMap<object, KnownProfile>();
/** Characters that know the same ranks of a profile's spells share one. */
const sharedProfiles = remembered((_: Atlas) => remembered((_: Profile) => new Map<string, KnownProfile>()));

export const labelOf = ({ list, text }: Line): string => `${list}: ${text}`;

function knownOf(all: readonly Line[], client: Client): KnownList {
  const lines = all.flatMap((line) => {
    const spells = line.spells.flatMap((id) => bestRank(client, id) ?? []);
    const isOwn = line.verb === 'cast' || line.verb === 'keep';
    return isOwn && spells.length === 0 ? [] : { line, label: labelOf(line), spells };
  });
  return { lines, spells: lines.flatMap(({ spells }) => spells) };
}

function knownProfileOf(profile: Profile, client: Client): KnownProfile {
  const own = knownProfiles.get(client.view.bestRanks);
  if (own?.profile === profile) return own;
  const shared = sharedProfiles(client.atlas)(profile);
  const ranks = profile.spells.map((id) => bestRank(client, id)?.id).join();
  const known = shared.get(ranks) ?? { profile, lists: new Map() };
  if (!shared.has(ranks) && shared.size >= MOST_SHARED) shared.clear();
  shared.set(ranks, known);
  knownProfiles.set(client.view.bestRanks, known);
  return known;
}

function listOf({ profile, lists }: KnownProfile, name: ListName, client: Client): KnownList {
  let list = lists.get(name);
  if (!list) {
    list = knownOf(profile.lists[name], client);
    lists.set(name, list);
  }
  return list;
}

const ranksByFirst = remembered((_bestRanks: object) => new Map<number, Spell[]>());

/** The ranks of a spell that the character knows, the least first. */
export function knownRanks({ view, atlas }: Client, { firstRank }: Spell): Spell[] {
  const known = ranksByFirst(view.bestRanks);
  const ranks =
    known.get(firstRank) ??
    [...view.spells]
      .flatMap((id) => atlas.find('spells', id) ?? [])
      .filter((spell) => spell.firstRank === firstRank)
      .sort((a, b) => a.rank - b.rank);
  known.set(firstRank, ranks);
  return ranks;
}

/** The least rank that makes up what is missing, or else the greatest that the character can pay for. */
function rankFor(client: Client, best: Spell, { health, maxHealth }: Unit): Spell {
  const ranks = knownRanks(client, best).filter((spell) => canAfford(client, spell));
  return ranks.find((spell) => traitsOf(spell).heals >= maxHealth - health) ?? ranks.at(-1) ?? best;
}

type Aimed = Omit<Choice, 'spell' | 'readyAtMs'>;

function aimAtEnemy(situation: Situation, line: Line, spell: Spell): Aimed | undefined {
  const { client } = situation;
  const unit = line.isOnAdd ? addFor(situation, spell) : situation.enemy;
  if (!unit || !isOpenTo(situation, spell, unit)) return undefined;
  if (line.verb === 'keep' && isInForce(client, spell, unit)) return undefined;
  const reachYards = reachOf(client, spell);
  if (!PURSUING.includes(line.list) && yardsTo(client, unit) > reachYards) return undefined;
  if (wouldSplash(client, spell, unit) || wouldScatter(client, spell, unit)) return undefined;
  if (line.isOnAdd) return { target: unit.guid };
  const { aim } = traitsOf(spell);
  if (aim === 'around') return { target: client.view.self.guid, reachYards };
  return {
    target: unit.guid,
    reachYards,
    fromBehind: spell.fromBehind,
    at: aim === 'ground' ? pointOf(unit) : undefined,
  };
}

function aim(situation: Situation, line: Line, spell: Spell): Aimed | undefined {
  const { client, friend } = situation;
  const { view } = client;
  const kind = traitsOf(spell).aim;
  const isHelpful = HELPFUL.includes(line.list);
  if (kind === 'enemy' || kind === 'around' || kind === 'ground' || (kind === 'either' && !isHelpful))
    return aimAtEnemy(situation, line, spell);
  const isForFriend = RAISING.includes(line.list) || (kind !== 'self' && FOR_A_FRIEND.includes(line.list));
  const bearer = kind === 'pet' ? petOf(view) : isForFriend ? friend : view.self;
  if (!bearer || (line.verb === 'keep' && isInForce(client, spell, bearer))) return undefined;
  if (bearer !== view.self && yardsTo(client, bearer) > reachOf(client, spell)) return undefined;
  if (!hasWorkOn(situation, spell, bearer)) return undefined;
  if (kind === 'weapon') return { target: bearer.guid, onItem: mainHandOf(view).guid };
  return { target: bearer.guid };
}

function chooseSpell(situation: Situation, { line, spells }: KnownLine, byMs: number): Choice | undefined {
  const { client, friend } = situation;
  for (const best of spells) {
    const { heals, form, makes } = traitsOf(best);
    // It would only have to leave the form again.
    if (form !== 0 && situation.isHealer) continue;
    const spell = heals > 0 && line.list === 'heals' ? rankFor(client, best, friend) : best;
    const mayUnshift = form !== 0 || HELPFUL.includes(line.list);
    if (offCooldownAtMs(client, spell) > byMs || (!mayUnshift && mustUnshift(client, spell))) {
      // A lesser spell is no stand-in for what is still in force.
      if (line.verb === 'keep' && !makes && isInForce(client, spell, client.view.self)) return undefined;
      continue;
    }
    const aimed = aim(situation, line, spell);
    return aimed && { spell: spell.id, readyAtMs: readyAtMs(client, spell), ...aimed };
  }
  return undefined;
}

function follow(situation: Situation, known: KnownLine, byMs: number): Choice | undefined {
  const { client, enemy, mayStep } = situation;
  const { verb, spells } = known.line;
  const self = client.view.self.guid;
  if (verb === 'cast' || verb === 'keep') return chooseSpell(situation, known, byMs);
  if (verb === 'backOff')
    return mayStep ? { spell: 0, target: self, readyAtMs: 0, by: 'backingOff' } : undefined;
  if (verb === 'pet') {
    const spell = spells.find((id) => petReadyAtMs(client, id) <= client.nowMs);
    return spell === undefined ? undefined : { spell, target: enemy?.guid ?? self, readyAtMs: 0, by: 'pet' };
  }
  const potion = findPotion(client, verb === 'healthPotion' ? Effect.heal : Effect.energize);
  if (!potion || offCooldownAtMs(client, potion.spell) > client.nowMs) return undefined;
  return {
    spell: potion.spell.id,
    target: self,
    item: potion.guid,
    readyAtMs: readyAtMs(client, potion.spell),
  };
}

function holds({ conditions }: Line, situation: Situation): boolean {
  for (const condition of conditions) if (!condition(situation)) return false;
  return true;
}

/** The first line of these lists that applies and can be followed now or in a moment. */
export function choose(
  profile: Profile,
  lists: readonly ListName[],
  situation: Situation,
  accepts?: (choice: Choice) => boolean,
): Choice | undefined {
  const { client } = situation;
  const byMs = Math.max(client.nowMs, client.view.globalCooldownEndsAtMs) + WORTH_WAITING_MS;
  const knownProfile = knownProfileOf(profile, client);
  for (const list of lists) {
    for (const known of listOf(knownProfile, list, client).lines) {
      const choice = holds(known.line, situation) && follow(situation, known, byMs);
      if (!choice) continue;
      const { withinYards } = known.line;
      if (withinYards !== undefined)
        choice.reachYards = Math.min(withinYards, choice.reachYards ?? withinYards);
      choice.line = known.label;
      if (accepts?.(choice) ?? true) return choice;
    }
  }
  return undefined;
}

/** For a list that is weighed as a whole, and not read in order. */
export const linesThatHold = (profile: Profile, list: ListName, situation: Situation): KnownLine[] =>
  listOf(knownProfileOf(profile, situation.client), list, situation.client).lines.filter(({ line }) =>
    holds(line, situation),
  );

export const knownSpells = (profile: Profile, list: ListName, client: Client): readonly Spell[] =>
  listOf(knownProfileOf(profile, client), list, client).spells;
