import { type Choice, knownRanks, linesThatHold } from '../../../profiles/engine.ts';
import { distance } from '../../atlas/space.ts';
import { type Spell, SpellModifier } from '../../atlas/spells.ts';
import { modified } from '../../client/observe/modifiers.ts';
import { offCooldownAtMs, priceOf, reachOf, readyAtMs } from '../../client/spellbook.ts';
import { hasAura, yardsTo } from '../../client/units.ts';
import type { Mind } from '../memory.ts';
import { sumOf } from '../upkeep/scores.ts';
import { situationFor } from './companions.ts';
import { type Forecast, healthIn, roomIn } from './forecast.ts';
import { type Remedy, remedyOf } from './remedies.ts';

const GLOBAL_COOLDOWN_MS = 1500;
const LEAP_YARDS = 12;
/** What comes over time may come too late, or be overtaken. */
const OVER_TIME = 0.75;
/** A heal of which more would be lost is left until there is room for it. */
const LEAST_USED = 0.85;

/** What is to be spared: `mana` as a rule, `time` when the patient may die. */
type Scarce = 'mana' | 'time';

/** What a heal does for those that it was not aimed at. */
function gainOfOthers(mind: Mind, remedy: Remedy, patient: Forecast, all: Forecast[], ms: number): number {
  const { atOnce, partyYards, leaps } = remedy;
  if (partyYards === 0 && leaps === 0) return 0;
  const [centre, yards] = leaps > 0 ? [patient.unit, LEAP_YARDS] : [mind.client.view.self, partyYards];
  const rooms = all
    .filter((other) => other !== patient && distance(other.unit, centre) < yards)
    .map((other) => roomIn(other, ms));
  if (leaps === 0) return sumOf(rooms, (room) => Math.min(room, atOnce));
  return rooms
    .sort((a, b) => b - a)
    .slice(0, leaps)
    .reduce((sum, room, leap) => sum + Math.min(room, atOnce / 2 ** (leap + 1)), 0);
}

/** 0 for a spell that is not to be cast. */
function scoreOf(mind: Mind, spell: Spell, patient: Forecast, all: Forecast[], scarce: Scarce): number {
  const { client } = mind;
  const { view, nowMs } = client;
  const remedy = remedyOf(spell, view.self.level);
  if (yardsTo(client, patient.unit) > (remedy.partyYards || reachOf(client, spell))) return 0;
  const castMs = modified(view, spell, SpellModifier.castTime, spell.castMs);
  const landsInMs = Math.max(0, readyAtMs(client, spell) - nowMs) + castMs;
  // Blows may miss, so where mana counts it reckons on half of them.
  const room = roomIn(patient, scarce === 'mana' ? landsInMs / 2 : landsInMs);
  const atOnce = Math.min(remedy.atOnce, room);
  const isTicking = remedy.perSecond > 0 && hasAura(client, patient.unit, spell.id);
  const overTime = isTicking
    ? 0
    : Math.min(
        (remedy.perSecond * spell.durationMs) / 1000,
        Math.max(0, roomIn(patient, landsInMs + spell.durationMs) - atOnce),
      );
  const gain = atOnce + gainOfOthers(mind, remedy, patient, all, landsInMs) + OVER_TIME * overTime;
  if (gain <= 0) return 0;
  if (scarce === 'time') {
    // If it would come too late, speed is all that counts.
    const isLate = healthIn(patient, landsInMs) < 0.1 * patient.maxHealth;
    return (atOnce + 0.1 * gain) / Math.max(castMs, GLOBAL_COOLDOWN_MS) ** (isLate ? 3 : 1);
  }
  if (gain < LEAST_USED * remedy.atOnce) return 0;
  // Few large heals leave longer gaps, and spirit brings mana back only in a gap.
  return (gain / Math.max(1, priceOf(client, spell))) * Math.sqrt(Math.min(1, gain / Math.max(1, room)));
}

/** The spell of `partyHeals`, and the rank of it, that does most for a patient with what is scarce. */
export function pickHeal(mind: Mind, patient: Forecast, all: Forecast[], scarce: Scarce): Choice | undefined {
  const { client, profile } = mind;
  const byMs = Math.max(client.nowMs, client.view.globalCooldownEndsAtMs);
  let choice: Choice | undefined;
  let highest = 0;
  for (const { label, spells } of linesThatHold(profile, 'partyHeals', situationFor(mind, patient))) {
    for (const spell of spells.flatMap((best) => knownRanks(client, best))) {
      const score = offCooldownAtMs(client, spell) > byMs ? 0 : scoreOf(mind, spell, patient, all, scarce);
      if (score <= highest) continue;
      highest = score;
      const target = remedyOf(spell, 0).partyYards > 0 ? client.view.self : patient.unit;
      choice = { spell: spell.id, target: target.guid, readyAtMs: readyAtMs(client, spell), line: label };
    }
  }
  return choice;
}
