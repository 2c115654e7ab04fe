import type { Condition } from './conditions.ts';
import type { ItemCount, SkillLevel } from './measures.ts';

export interface TrainerOffer {
  /** The spell that a client asks for. */
  spell: number;
  /** The spell that is then known, by the character or by its pet. */
  teaches: number;
  copper: number;
  level: number;
  skill?: SkillLevel;
  requiredSpells?: number[];
  condition?: Condition;
}

/** What one `Creature` teaches. */
export interface Trainer {
  id: number;
  kind: 'class' | 'riding' | 'profession' | 'pet';
  /** The only class or race that it teaches, or a spell that its pupils must know. */
  class?: number;
  race?: number;
  requiredSpell?: number;
  offers: TrainerOffer[];
}

export interface Ware {
  item: number;
  /** The most that it has, where that is limited. */
  stock?: number;
  restockSeconds?: number;
  condition?: Condition;
}

/** What one `Creature` sells. */
export interface Vendor {
  id: number;
  wares: Ware[];
}

export interface GossipOption {
  /** What choosing it opens: 1 more talk, 2 quests, 3 wares, 4 flights, 5 training, and so on. */
  action: number;
  text: string;
  /** Shown only by a creature that has one of these. */
  npcFlags?: number;
  nextMenu?: number;
  /** Choosing it ends the talk, which the servers count as a kill of the creature. */
  closes?: true;
  /** Choosing it runs a script. */
  scripted?: true;
  /** The `Quest` whose `talk` that script reports as done. */
  completes?: number;
  /** The `Creature` that it counts a kill of. */
  credits?: number;
  /** What it hands over. */
  gives?: ItemCount;
  condition?: Condition;
}

export interface GossipMenu {
  id: number;
  options: GossipOption[];
}

/** A lost point of durability costs its rate times its factor, in copper: see `repairCopper`. */
export interface RepairRates {
  /** By item level, from 0: a rate for each of the 21 weapon subclasses, then the 8 of armour. Empty for none. */
  byLevel: number[][];
  /** By item quality. */
  byQuality: number[];
}
