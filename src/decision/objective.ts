import type { Place, Point } from '../atlas/space.ts';
import type { Cast } from '../client/actions.ts';
import type { Deal } from '../client/deals.ts';
import type { Want } from '../client/observe/market.ts';
import type { Guid } from '../protocol/guid.ts';
import type { Pull } from './dungeon/plan.ts';
import type { Player } from './party/requests.ts';
import type { PauseKind } from './persona/pauses.ts';
import type { Topic } from './quests/dialogue.ts';

/** What an Activity can ask for next. `subject` is what gets avoided for a while if it fails. */
export type Objective =
  | {
      type: 'revive' | 'battle' | 'stepOut' | 'breathe' | 'ride' | 'breakOut' | 'recover' | 'settle' | 'wait';
      subject: 0;
    }
  | { type: 'defend' | 'escape' | 'hunt' | 'collect'; subject: Guid }
  | { type: 'scout'; subject: number; place: Point; quarry?: readonly number[] }
  | { type: 'relocate'; subject: number; place: Point; withinYards?: number }
  | { type: 'pick'; subject: Guid }
  | { type: 'skin' | 'disenchant'; subject: Guid; spell: number }
  | { type: 'prospect'; subject: number; place: Point; rangeYards: number }
  | { type: 'fish'; subject: number; place: Point; facing: number }
  | { type: 'make'; subject: number; cast: Cast }
  | { type: 'seek'; subject: number; place: Place; rangeYards: number; hasChoice: boolean }
  | { type: 'glance'; subject: 0; givers: Guid[] }
  | { type: 'parley'; subject: Guid; topic: Topic }
  | { type: 'handle'; subject: Guid; wanted?: number[] }
  | { type: 'ply'; subject: Guid; cast: Cast }
  | { type: 'escort'; subject: number; ward: Guid; pauseMs: number }
  | { type: 'settleQuest'; subject: number; deal: Deal }
  | { type: 'voyage'; subject: number; place: Place; rangeYards: number; isDaring?: boolean }
  | { type: 'dash'; subject: 0; place: Place; rangeYards: number }
  | { type: 'tidy' | 'goHome'; subject: 0 }
  | { type: 'call'; subject: number; counter: number }
  | { type: 'askName'; subject: Guid; deal: Deal }
  | { type: 'plead'; subject: Guid; want: Want; to?: string }
  | { type: 'give'; subject: Guid; partner: Guid; items: Guid[] }
  | { type: 'receive'; subject: Guid; partner: Guid }
  | { type: 'enter'; subject: number; resets: boolean }
  | { type: 'muster'; subject: 0; place?: Point; rangeYards: number }
  | { type: 'pull'; subject: Guid; pull: Pull; camp: Point; isOrdered?: boolean }
  | { type: 'pause'; subject: 0; kind: PauseKind; forMs: number }
  | { type: 'obey'; subject: number }
  | { type: 'keepUp'; subject: Guid; guide: Player }
  | { type: 'pass'; subject: number; trigger: number }
  | { type: 'embark'; subject: number; line: number; from: number; to: number }
  | { type: 'operate'; subject: number; object: Guid }
  | { type: 'callPet'; subject: number }
  | { type: 'tendPet'; subject: number; cast?: Cast; teaches?: number }
  | { type: 'tame'; subject: Guid; spell: number }
  | { type: 'seekBeast'; subject: number; place: Point; rangeYards: number };

export type ObjectiveType = Objective['type'];

const SPOT_YARDS = 32;
const FLOOR_YARDS = 8;

/**
 * One number for all the points of a small area, so that failing at one of them covers its neighbours.
 *
 * @example return { type: 'relocate', subject: spotOf(place), place };
 */
export const spotOf = ({ x, y, z }: Point): number =>
  (Math.floor(x / SPOT_YARDS) * 2048 + Math.floor(y / SPOT_YARDS)) * 512 + Math.floor(z / FLOOR_YARDS);

/** How an Activity ends, where the operator should hear why. */
export interface Ending {
  finished: string;
}
