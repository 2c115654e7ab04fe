import { yardsTo } from '../../../client/units.ts';
import type { Unit } from '../../../client/world-view.ts';
import { bestOf } from '../../upkeep/scores.ts';
import { type Call, selectionOf } from '../command.ts';

export const NEAR_YARDS = 50;

/** Whom the speaker has selected, if that one `serves`; or else the nearest who does. */
export function tradesmanFor(call: Call, serves: (unit: Unit) => unknown): Unit | undefined {
  const { client } = call.mind;
  const isWilling = (unit: Unit): boolean =>
    unit.health > 0 &&
    Boolean(serves(unit)) &&
    client.atlas.attitude(unit.factionTemplate, client.view.self.factionTemplate) !== 'hostile';
  const selected = selectionOf(call);
  if (selected && isWilling(selected)) return selected;
  const near = [...client.view.units.values()].filter(
    (unit) => unit.npcFlags !== 0 && isWilling(unit) && yardsTo(client, unit) <= NEAR_YARDS,
  );
  return bestOf(near, (unit) => -yardsTo(client, unit));
}
