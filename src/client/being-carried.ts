import { bearing, flatDistance, pointOf } from '../atlas/space.ts';
import type { Client } from './client.ts';
import { placeNow } from './units.ts';

/** Follows the spline that the server has put the character on. vMaNGOS drops every move until its end is reported. */
export function ride(client: Client): void {
  const from = pointOf(client.view.self);
  const self = placeNow(client, client.view.self);
  if (flatDistance(from, self) > 0) self.facing = bearing(from, self);
  if (self.spline) return;
  const splineId = client.state.mover.carriedOn;
  client.mover.moveTo(self, self.facing);
  client.send('CMSG_MOVE_SPLINE_DONE', { movement: client.mover.report(), splineId });
}
