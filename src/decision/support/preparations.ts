import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import { isMeal } from '../../atlas/spell-traits.ts';
import { Aura, appliesAura, type Spell } from '../../atlas/spells.ts';
import { mustUnshift, priceOf } from '../../client/spellbook.ts';
import { aurasOf, healthShare, manaShare } from '../../client/units.ts';
import { wants } from '../commands/standing-orders.ts';
import type { Mind } from '../memory.ts';
import { roleOf } from '../party/briefing.ts';
import { chooseBoon, chooseKeepsake, kindOf } from './boons.ts';
import { companionOf, isInSight, situationFor } from './companions.ts';
import { chooseDispel } from './dispels.ts';
import { type Forecast, forecastsOf, roomIn } from './forecast.ts';
import { pickHeal } from './pick-heal.ts';
import { corpseToRaise, corpseToReach, manaToRaise, nextRaising } from './raising.ts';
import { neededFor } from './readiness.ts';
import { canHeal } from './triage.ts';

/** With less mana than this it drinks before it does anything for others. */
const THIRSTY = 0.25;
/** A heal over time is given this long to do its work. */
const SETTLING_MS = 6000;
/** One who is eating is left to it, if it lacks no more than this of what it needs. */
const EATEN_SOON = 0.15;

function isWorthTopping(mind: Mind, patient: Forecast): boolean {
  const { unit, maxHealth } = patient;
  const isEating = aurasOf(mind.client, unit).some(
    (aura) => isMeal(aura) && appliesAura(aura, Aura.healthRegeneration),
  );
  const share = Math.max(healthShare(unit), 1 - roomIn(patient, SETTLING_MS) / maxHealth);
  return share < neededFor(mind.memory.party, patient, 'health') - (isEating ? EATEN_SOON : 0);
}

/** A heal is quicker than a meal, but only with mana that need not then be drunk back. */
function chooseTopUp(mind: Mind): Choice | undefined {
  const { client, memory } = mind;
  const { self } = client.view;
  if (!canHeal(mind)) return undefined;
  const role = roleOf(mind);
  const all = forecastsOf(mind, []);
  const spare = self.mana - self.maxMana * neededFor(memory.party, companionOf(mind, self), 'mana');
  for (const patient of all.toSorted((a, b) => healthShare(a.unit) - healthShare(b.unit))) {
    if (!isWorthTopping(mind, patient) || !isInSight(client, patient.unit.guid)) continue;
    const choice = pickHeal(mind, patient, all, 'mana');
    const spell = choice && (client.atlas.find('spells', choice.spell) as Spell);
    if (!spell || (role !== 'healer' && mustUnshift(client, spell))) continue;
    // One that has to drink in any case heals the worst hurt first, since the same drink pays for that.
    const isGrave = role === 'healer' && healthShare(patient.unit) < 0.45;
    if (isGrave || priceOf(client, spell) <= spare || manaShare(self) > 0.95) return choice;
  }
  return undefined;
}

/** Its `buffs`, less those that `partyBuffs` decides. */
function chooseOwnBuff(mind: Mind): Choice | undefined {
  const { client, profile } = mind;
  const shared = knownSpells(profile, 'partyBuffs', client);
  return choose(profile, ['buffs'], situationFor(mind), ({ spell: id }) => {
    const spell = client.atlas.find('spells', id);
    if (!spell) return false;
    const kind = kindOf(spell);
    return !shared.some((other) => other === spell || (kind !== undefined && kindOf(other) === kind));
  });
}

/** A spell that a member casts between fights, from where it stands. */
export function nextPartyPreparation(mind: Mind): Choice | undefined {
  const dead = corpseToRaise(mind);
  const own = (): Choice | undefined =>
    choose(
      mind.profile,
      canHeal(mind) ? ['rest', 'partyRest'] : ['heals', 'rest', 'partyRest'],
      situationFor(mind),
    );
  const raising = dead && nextRaising(mind);
  if (raising) return raising;
  // Its mana is kept for a raising that it can come to.
  if (dead && (mind.client.view.self.mana < manaToRaise(mind) || corpseToReach(mind))) return own();
  if (manaShare(mind.client.view.self) < THIRSTY) return own();
  const choice = chooseDispel(mind) ?? chooseTopUp(mind) ?? own();
  if (choice || !wants(mind, 'buff')) return choice;
  return chooseBoon(mind, 'partyBuffs') ?? chooseKeepsake(mind) ?? chooseOwnBuff(mind);
}
