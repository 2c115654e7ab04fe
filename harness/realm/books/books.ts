import type { ClassName } from '../../../src/atlas/classes.ts';
import type { ProfessionName } from '../../../src/atlas/professions.ts';
import type { QuestState } from '../../../src/atlas/quest-rules.ts';
import { type Place, pointOf } from '../../../src/atlas/space.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { gearOf } from '../characters/inventory.ts';
import { pointsIn, talentsOf } from '../characters/learning.ts';
import { isInBank } from '../characters/slots.ts';
import type { Slot } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { professionSkillsOf } from '../professions/progress.ts';
import type { QuestHistory } from '../quests/journal.ts';
import { reputationOf } from '../quests/standing.ts';
import type { StoredPet } from '../saving/character-store.ts';
import { bankBagSlotsOf } from '../town/bank.ts';
import { isMounted } from '../town/mounts.ts';
import type { CastRefusal } from './deeds.ts';

/** Bags and slots are numbered as on the wire. */
type Holding = { bag: number; slot: number; entry: number; count: number };

/** The realm's own account of one character. */
export interface Book {
  name: string;
  class: ClassName;
  level: number;
  /** Towards the next level. */
  xp: number;
  kills: number;
  deaths: number;
  copper: number;
  questsDone: number;
  quests: QuestHistory;
  /** By quest. */
  questLog: Record<number, QuestState>;
  /** In points, by each faction that it has had to do with. */
  reputation: Record<number, number>;
  stalledSeconds: number;
  /** Casts, swings, item uses and loots that were answered with an error. */
  refusals: number;
  /** The casts and item uses that it has asked for, and those of them that were refused, by reason. */
  casts: number;
  castRefusals: Partial<Record<CastRefusal, number>>;
  /** What it has said in chat of any kind, and its emotes. */
  lines: number;
  emotes: number;
  place: Place;
  health: number;
  maxHealth: number;
  mana: number;
  maxMana: number;
  alive: boolean;
  online: boolean;
  /** What it wears and carries. */
  inventory: Holding[];
  bank: Holding[];
  bankBagSlots: number;
  /** Of the gear that it wears, as a share of the most; 1 if none of it wears out. */
  durability: number;
  spells: number[];
  /** Of each profession that it has. */
  skills: Partial<Record<ProfessionName, number>>;
  /** The points in each talent that has any, by its id. */
  talents: Record<number, number>;
  talentPoints: number;
  /** In its mailbox or on their way. */
  letters: number;
  home: Place;
  mounted: boolean;
  flightPoints: number[];
  /** Flown to their end. */
  flights: number;
  carriedBy: 'flight' | 'ship' | 'lift' | undefined;
  /** The one that is out. */
  pet: StoredPet | undefined;
}

const holdingsIn = (slots: Slot[]): Holding[] =>
  slots.flatMap(({ bag, index, item }) =>
    item ? { bag, slot: index, entry: item.template.id, count: item.count } : [],
  );

function durabilityOf(player: Player): number {
  const total = (part: 'durability' | 'maxDurability'): number =>
    gearOf(player).reduce((points, item) => points + item[part], 0);
  return total('maxDurability') === 0 ? 1 : total('durability') / total('maxDurability');
}

export const stalledSecondsOf = (player: Player): number =>
  player.earlierStalledSeconds + (player.stalls?.seconds(player, player.world.nowMs) ?? 0);

export const bookOf = (player: Player): Book => ({
  name: player.name,
  class: player.className,
  level: player.level,
  xp: player.get(PlayerField.experience),
  kills: player.kills,
  deaths: player.deaths,
  copper: player.get(PlayerField.money),
  questsDone: player.journal.history.done.length,
  quests: player.journal.copyOfHistory(),
  questLog: Object.fromEntries([...player.journal.log].map(([id, { state }]) => [id, state])),
  reputation: Object.fromEntries(
    [...player.journal.standings.keys()].map((id) => [id, reputationOf(player, id)]),
  ),
  stalledSeconds: stalledSecondsOf(player),
  refusals: player.refusals,
  casts: player.casts,
  castRefusals: { ...player.castRefusals },
  lines: player.lines,
  emotes: player.emotes,
  place: player.place,
  health: player.health,
  maxHealth: player.maxHealth,
  mana: player.power(PowerType.mana),
  maxMana: player.maxPower(PowerType.mana),
  alive: player.alive,
  online: player.session !== undefined,
  inventory: holdingsIn(player.slots.filter((slot) => !isInBank(slot))),
  bank: holdingsIn(player.slots.filter(isInBank)),
  bankBagSlots: bankBagSlotsOf(player),
  durability: durabilityOf(player),
  spells: [...player.spells],
  skills: professionSkillsOf(player),
  talents: Object.fromEntries(
    talentsOf(player)
      .map((talent) => [talent.id, pointsIn(player, talent)])
      .filter(([, points]) => points > 0),
  ),
  talentPoints: player.get(PlayerField.talentPoints),
  letters: player.letters.length,
  home: { map: player.home.map, ...pointOf(player.home) },
  mounted: isMounted(player),
  flightPoints: [...player.flightPoints],
  flights: player.flights,
  carriedBy: player.flight ? 'flight' : player.passage?.vessel.line.kind,
  pet: player.pet && structuredClone(player.pet.remember()),
});
