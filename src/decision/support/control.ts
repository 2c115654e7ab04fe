import { type Choice, choose } from '../../../profiles/engine.ts';
import { Aura, appliesAura } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { aurasOf, hasAura, isStunned, isSubdued, locate } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { castOf, foesOf } from '../battle/foes.ts';
import { controlMarkOf, humanLeaderOf, orderedTarget } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { roleOf } from '../party/briefing.ts';
import { companionsOf, isInSight, situationFor } from './companions.ts';

const isBanished = (client: Client, foe: Unit): boolean =>
  isStunned(foe) && aurasOf(client, foe).some((aura) => appliesAura(aura, Aura.schoolImmunity));

/** The shortest that a spell of control lasts. What ends sooner has only bought a moment. */
const LASTING_MS = 10_000;
const LANDING_MS = 500;
const HUMAN_MS = 8000;

/** Out of the fight for a while, by anybody's spell. */
export const isHeld = (client: Client, foe: Unit): boolean =>
  isBanished(client, foe) ||
  (isSubdued(client, foe) &&
    aurasOf(client, foe).some(
      (aura) =>
        aura.durationMs >= LASTING_MS &&
        (appliesAura(aura, Aura.confuse) || appliesAura(aura, Aura.stun) || appliesAura(aura, Aura.fear)),
    ));

/** The foe that a human leader has marked for control; 0 for none. A bot's own mark only shows its duties. */
export const markedForControl = (mind: Mind): Guid =>
  humanLeaderOf(mind) ? mind.client.view.marks[controlMarkOf(mind)] : 0;

/** A human is given a while to act on a mark. After that a loose foe has to be fought. */
function isAboutToBeHeld(mind: Mind, foe: Unit): boolean {
  const { client } = mind;
  return (
    client.nowMs < (client.view.foes?.get(foe.guid)?.sinceMs ?? client.nowMs) + HUMAN_MS ||
    companionsOf(mind).some(({ unit, isBot }) => !isBot && castOf(client, unit)?.target === foe.guid)
  );
}

const isAllotted = ({ memory }: Mind, { guid }: Unit): boolean =>
  memory.party?.duties?.controls.some(({ foe }) => foe === guid) ?? false;

const isSetAside = (mind: Mind, foe: Unit): boolean =>
  isAllotted(mind, foe) ||
  isHeld(mind.client, foe) ||
  (markedForControl(mind) === foe.guid && isAboutToBeHeld(mind, foe));

/** Whether a foe is to be left alone: it is held, or is about to be. The last ones are for a bot that tanks to wake. */
export function isSpared(mind: Mind, foe: Unit): boolean {
  const { client } = mind;
  if (isBanished(client, foe)) return true;
  if (orderedTarget(mind)?.guid === foe.guid) return false;
  if (!isSetAside(mind, foe)) return false;
  if (isAllotted(mind, foe)) return true;
  const foes = foesOf(client).filter((unit) => !isBanished(client, unit));
  if (!foes.every((unit) => isSetAside(mind, unit))) return true;
  const next = Math.min(...foes.filter((unit) => !isAllotted(mind, unit)).map(({ guid }) => guid));
  if (foe.guid !== next) return true;
  return (
    isHeld(client, foe) &&
    roleOf(mind) !== 'tank' &&
    companionsOf(mind).some(({ role, isBot }) => role === 'tank' && isBot)
  );
}

/** Its duty of control, whenever that foe is in the fight and loose. */
export function chooseControl(mind: Mind, foes: Unit[]): Choice | undefined {
  const { client, memory, profile } = mind;
  const duty = memory.party?.duties?.controls.find(({ by }) => by === client.view.self.guid);
  const foe = duty && locate(client, duty.foe);
  if (!duty || !foe || !foes.includes(foe)) return undefined;
  if (isHeld(client, foe) || hasAura(client, foe, duty.spell) || !isInSight(client, foe.guid))
    return undefined;
  return choose(profile, ['partyControl'], situationFor(mind, undefined, foe), ({ spell: id }) => {
    // The aura shows a moment after the cast has ended.
    const lastAtMs = client.view.fruitlessCasts.get(id)?.lastAtMs ?? Number.NEGATIVE_INFINITY;
    return client.atlas.find('spells', id)?.firstRank === duty.spell && client.nowMs > lastAtMs + LANDING_MS;
  });
}
