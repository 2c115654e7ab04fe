import type { Guid } from '../../protocol/guid.ts';
import type { Role } from './briefing.ts';

export interface Player {
  name: string;
  guid: Guid;
}

/** What a player has asked of a bot that only those above it can grant. */
export type Request =
  /** `!group` and `!run`. `dungeon` is a map; `roles` are those that the bots are to fill. */
  | { type: 'summon'; by: Player; level: number; roles?: Role[]; dungeon?: number }
  /** A named master wants to be followed, in a group or not. */
  | { type: 'attend'; by: Player }
  /** The tank is to lead the way; the human is to again. */
  | { type: 'lead' | 'follow'; by: Player }
  /** Without `role`, the party chooses again. */
  | { type: 'role'; by: Player; role?: Role }
  | { type: 'leave' | 'logout' | 'teleport'; by: Player };
