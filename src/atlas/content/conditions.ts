import type { Range, Team } from './measures.ts';

/** What must hold of a character for a drop, ware, quest or portal. `all` of nothing always holds. */
export type Condition =
  | { kind: 'all' | 'any'; of: Condition[] }
  | { kind: 'not'; of: Condition }
  | { kind: 'level'; range: Range }
  | { kind: 'team'; team: Team }
  | { kind: 'raceAndClass'; races: number; classes: number }
  | { kind: 'item'; id: number; count: number; where: 'carried' | 'worn' | 'carriedOrBanked' }
  | { kind: 'aura' | 'spell' | 'area' | 'event' | 'holiday'; id: number }
  | { kind: 'skill'; id: number; level: number }
  | { kind: 'reputation'; faction: number; ranks: Range }
  | {
      kind: 'quest';
      id: number;
      state: 'available' | 'untouched' | 'taken' | 'unfinished' | 'finished' | 'rewarded';
    }
  /** Something that only the server can tell, such as the state of a script. */
  | { kind: 'unknown' };
