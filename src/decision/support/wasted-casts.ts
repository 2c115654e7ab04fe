import { CAST_GRACE_MS } from '../../client/observe/casts.ts';
import type { Guid } from '../../protocol/guid.ts';
import { castOf, foesOf, victimOf } from '../battle/foes.ts';
import type { Mind } from '../memory.ts';
import { isHuman } from '../party/briefing.ts';
import { isHeld, isSpared } from './control.ts';
import { healthIn, roomIn } from './forecast.ts';
import { chooseInterrupt } from './interrupts.ts';
import { remedyOf } from './remedies.ts';
import { chooseHeal, type Triage, triage } from './triage.ts';

/** A heal of which less would be used is given up. */
const LEAST_USED = 0.35;
/** Two clients see the same pair of casts end up to this far apart. */
const TOGETHER_MS = 200;
/** A cast that is this near its end is finished whatever else comes up. */
const NEARLY_CAST_MS = 700;
/** For a patient with less of its health than this, any heal is finished. */
const SAFE = 0.62;

function isHealWasted(mind: Mind, needs: Triage, target: Guid, points: number, leftMs: number): boolean {
  const { client } = mind;
  const patient = needs.all.find(({ unit }) => unit.guid === target);
  if (!patient) return client.view.units.get(target)?.health === 0;
  // Of two heals that end together, that of the lower guid is kept.
  const health = healthIn(patient, leftMs, ({ inMs, caster }) =>
    Math.abs(inMs - leftMs) <= TOGETHER_MS ? caster < client.view.self.guid : inMs < leftMs,
  );
  if (patient.maxHealth - health < LEAST_USED * points && health > SAFE * patient.maxHealth) return true;
  const [first] = needs.cases;
  // A human with no threat loses its foes to the first heal, and is then safer than its healer.
  const isLeftAlone = (): boolean =>
    isHuman(mind, target) && !foesOf(client).some((foe) => victimOf(client, foe) === target);
  return (
    leftMs > 2 * NEARLY_CAST_MS &&
    !!first?.isInDanger &&
    first.patient !== patient &&
    (roomIn(patient, leftMs) < patient.maxHealth / 2 || isLeftAlone()) &&
    chooseHeal(mind, needs)?.target === first.patient.unit.guid
  );
}

/** Whether to give up the cast that is under way: it would do nothing, or holds up what cannot wait. */
export function isCastWasted(mind: Mind): boolean {
  const { client } = mind;
  const { cast, self, units } = client.view;
  const spell = cast && client.atlas.find('spells', cast.spell);
  if (!cast || !spell) return false;
  const leftMs = cast.overdueAtMs - CAST_GRACE_MS - client.nowMs;
  if (leftMs <= TOGETHER_MS) return false;
  const foes = foesOf(client);
  const { atOnce, partyYards } = remedyOf(spell, self.level);
  if (atOnce > 0)
    return partyYards === 0 && isHealWasted(mind, triage(mind, foes), cast.target, atOnce, leftMs);
  const target = units.get(cast.target);
  if (!target || !foes.includes(target)) return false;
  const isControl = mind.memory.party?.duties?.controls.some(
    (duty) => duty.by === self.guid && duty.spell === spell.firstRank,
  );
  if (isControl) return isHeld(client, target);
  if (isSpared(mind, target)) return true;
  const interrupt = chooseInterrupt(mind, foes);
  const caster = interrupt && units.get(interrupt.target);
  if (caster && (castOf(client, caster)?.endsAtMs ?? 0) < client.nowMs + leftMs + NEARLY_CAST_MS) return true;
  return leftMs > NEARLY_CAST_MS && !!chooseHeal(mind, triage(mind, foes));
}
