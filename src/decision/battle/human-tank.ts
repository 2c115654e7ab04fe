import { knownSpells } from '../../../profiles/engine.ts';
import { isSubdued, lifeOf } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { isPassive } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import type { Member } from '../party/briefing.ts';
import { aptitudeFor } from '../party/roles.ts';
import { bestOf } from '../upkeep/scores.ts';
import { victimOf } from './foes.ts';

/** How long a human tank is given: to begin on a foe, to take one back, and to wake a controlled one. */
export const HUMAN_TANK_MS = { opening: 3000, takingBack: 2000, waking: 5000 };

/** It reads the units where they were last placed, which changes no mind. */
function foesSeenBy({ client: { view } }: Mind): Unit[] {
  return [...(view.foes?.keys() ?? [])].flatMap((guid) => view.units.get(guid) ?? []);
}

/** Whether a foe has been left on somebody who is no tank for longer than a tank is given. */
function isNeglected({ client }: Mind, members: Member[], foe: Unit): boolean {
  const seen = client.view.foes?.get(foe.guid);
  const role = members.find(({ guid }) => guid === victimOf(client, foe))?.role;
  if (!seen || !role || role === 'tank' || isSubdued(client, foe)) return false;
  return (
    client.nowMs - seen.sinceMs > HUMAN_TANK_MS.opening &&
    (role === 'healer' || client.nowMs - seen.turnedAtMs > HUMAN_TANK_MS.takingBack)
  );
}

/**
 * The bot that tanks beside a human who leaves foes loose, until the fight is over. `willing` are those whose role no
 * master has fixed, and `last` is the answer of a moment ago.
 */
export function offTankOf(members: Member[], willing: Mind[], last: Guid | undefined): Guid | undefined {
  const tanks = members.filter(({ role }) => role === 'tank');
  if (tanks.length === 0 || tanks.some(({ isBot }) => isBot)) return undefined;
  const able = willing.filter((mind) => {
    const { client, profile } = mind;
    const { self } = client.view;
    const foes = foesSeenBy(mind);
    return (
      lifeOf(client.view) === 'alive' &&
      !isPassive(mind) &&
      members.some(({ guid, role }) => guid === self.guid && role !== 'healer') &&
      knownSpells(profile, 'tanking', client).length > 0 &&
      foes.some((foe) => self.guid === last || isNeglected(mind, members, foe))
    );
  });
  const fittest = bestOf(able, ({ client, profile }) =>
    client.view.self.guid === last ? Number.MAX_VALUE : aptitudeFor('tank', profile),
  );
  return fittest?.client.view.self.guid;
}
