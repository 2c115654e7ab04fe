import { conjured } from '../characters/conjured.ts';
import { itemMoves } from '../characters/item-moves.ts';
import { learning } from '../characters/learning.ts';
import type { Rules } from '../rules.ts';
import { bank } from './bank.ts';
import { durability } from './durability.ts';
import { gossip } from './gossip.ts';
import { inns } from './inns.ts';
import { mail } from './mail.ts';
import { mounts } from './mounts.ts';
import { talents } from './talents.ts';
import { trainers } from './trainers.ts';
import { vendors } from './vendors.ts';

/** What a character does with its bags and in town. */
export const TOWN: Rules[] = [
  itemMoves,
  conjured,
  learning,
  durability,
  gossip,
  vendors,
  trainers,
  talents,
  bank,
  mail,
  inns,
  mounts,
];
