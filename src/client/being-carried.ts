import { bearing, flatDistance, pointOf } from '../atlas/space.ts';
import type { Client } from './client.ts';
import { placeNow } from './units.ts';

/** The server has put the character on the spline that its unit now has, or has stopped it. */
export function beginRide(client: Client, splineId: number): void {
  const { mover } = client.state;
  const { spline } = client.view.self;
  mover.carriedOn = splineId;
  mover.carriedUntilMs = spline ? spline.startMs + spline.durationMs + client.behindMs() : 0;
}

/** Follows the spline that the server has put the character on. vMaNGOS drops every move until its end is reported. */
export function ride(client: Client): void {
  const from = pointOf(client.view.self);
  const self = placeNow(client, client.view.self);
  if (flatDistance(from, self) > 0) self.facing = bearing(from, self);
  if (self.spline) return;
  const { carriedOn: splineId, carriedUntilMs } = client.state.mover;
  // Frames that were late at the start have since run faster than the server's clock.
  if (client.nowMs + client.behindMs() < carriedUntilMs) return;
  client.mover.moveTo(self, self.facing);
  client.send('CMSG_MOVE_SPLINE_DONE', { movement: client.mover.report(), splineId });
}
