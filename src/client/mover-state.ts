import type { MovementInfo } from '../protocol/messages/movement.ts';
import { BASE_SPEEDS } from '../protocol/movement-constants.ts';
import type { Berth } from './aboard.ts';
import { createTriggerWatch, type TriggerWatch } from './area-triggers.ts';
import type { Route } from './route.ts';

/** All that a mover remembers but its body. Plain data. */
export interface MoverState {
  /** The movement flags that the server has last been told. */
  flags: number;
  reportedAtMs: number;
  fellAtMs: number;
  /** Of the last fall. vMaNGOS kicks a client that ends a long one with a packet that has none. */
  fallMs: number;
  /** Until the landing is reported, without which vMaNGOS refuses the next jump. */
  hasJumped: boolean;
  runSpeed: number;
  swimSpeed: number;
  /** False while the server steers the character, as when it is feared. */
  inControl: boolean;
  /** The spline along which the server is carrying the character; 0 for none. */
  carriedOn: number;
  /** When that ends, by the frames' clock plus what it is behind. */
  carriedUntilMs: number;
  /** Where it stands on a ship or a lift, in that one's own coordinates. */
  aboard: MovementInfo['transport'];
  berth: Berth | undefined;
  triggers: TriggerWatch;
  leases: number;
  route: Route | undefined;
  plannedAtMs: number;
  /** Until then it runs straight on, and its route is not looked at. */
  steadyUntilMs: number;
}

export const createMoverState = (leases = 0): MoverState => ({
  flags: 0,
  reportedAtMs: 0,
  fellAtMs: 0,
  fallMs: 0,
  hasJumped: false,
  runSpeed: BASE_SPEEDS.run,
  swimSpeed: BASE_SPEEDS.swim,
  inControl: true,
  carriedOn: 0,
  carriedUntilMs: 0,
  aboard: undefined,
  berth: undefined,
  triggers: createTriggerWatch(),
  leases,
  route: undefined,
  plannedAtMs: 0,
  steadyUntilMs: 0,
});
