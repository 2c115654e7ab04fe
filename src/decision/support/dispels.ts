import { type Choice, choose, knownSpells } from '../../../profiles/engine.ts';
import { curableBy } from '../../../profiles/targets.ts';
import { Aura, type Spell } from '../../atlas/spells.ts';
import { priceOf } from '../../client/spellbook.ts';
import { isStunned, manaShare } from '../../client/units.ts';
import { FIRST_HARMFUL_AURA_SLOT } from '../../protocol/update-fields.ts';
import { encounterOf } from '../battle/encounter.ts';
import type { Mind } from '../memory.ts';
import { roleOf } from '../party/briefing.ts';
import { sumOf } from '../upkeep/scores.ts';
import { type Companion, companionsOf, isInSight, likelySpellsOf, situationFor } from './companions.ts';
import { ticksOf } from './remedies.ts';

const DISABLING: number[] = [Aura.stun, Aura.confuse, Aura.fear];
/** About what a point of mana heals. */
const HEALTH_PER_MANA = 2;
/** What only weakens is lifted if it would last this long, and mana is to spare. */
const LASTING_MS = 30_000;
const SPARE_MANA = 0.7;
const ABLE_MANA = 0.4;

/** In points of mana. */
function worthOfLifting(debuff: Spell, { role, unit }: Companion, hasSpareMana: boolean): number {
  const has = (kind: number): boolean => debuff.effects.some(({ aura }) => aura === kind);
  const isCrippled =
    DISABLING.some(has) ||
    (has(Aura.silence) && unit.maxMana > 0) ||
    (role === 'tank' && (has(Aura.root) || has(Aura.healingTakenPercent)));
  if (isCrippled || (hasSpareMana && debuff.durationMs >= LASTING_MS)) return Number.POSITIVE_INFINITY;
  return (ticksOf(debuff).harms * debuff.durationMs) / 1000 / HEALTH_PER_MANA;
}

/** A dispel is instant, and so never seen in time. Each is left to the first healer that can cast it. */
function isLeftToAnother(mind: Mind, companions: Companion[], patient: Companion): boolean {
  const { client } = mind;
  const isHealer = roleOf(mind) === 'healer';
  return companions.some(
    ({ unit, role, isBot }) =>
      isBot &&
      role === 'healer' &&
      (!isHealer || unit.guid < client.view.self.guid) &&
      manaShare(unit) > ABLE_MANA &&
      !isStunned(unit) &&
      likelySpellsOf(client, unit, 'dispels').some(
        (cure) => curableBy(client, cure, patient.unit).length > 0,
      ),
  );
}

/** Lifts from a member what would cost more than the dispel does. */
export function chooseDispel(mind: Mind): Choice | undefined {
  const { client, profile } = mind;
  const cures = knownSpells(profile, 'dispels', client);
  if (cures.length === 0) return undefined;
  const hasSpareMana = manaShare(client.view.self) > SPARE_MANA;
  const companions = companionsOf(mind);
  const named = encounterOf(client)?.dispel;
  for (const patient of companions) {
    if (!patient.unit.auras.some(({ slot }) => slot >= FIRST_HARMFUL_AURA_SLOT)) continue;
    const worthwhile = cures.filter(
      (cure) =>
        sumOf(curableBy(client, cure, patient.unit), (debuff) =>
          named?.includes(debuff.id)
            ? Number.POSITIVE_INFINITY
            : worthOfLifting(debuff, patient, hasSpareMana),
        ) > priceOf(client, cure),
    );
    if (worthwhile.length === 0 || isLeftToAnother(mind, companions, patient)) continue;
    const choice = choose(profile, ['dispels'], situationFor(mind, patient), ({ spell }) =>
      worthwhile.some(({ id }) => id === spell),
    );
    if (choice && isInSight(client, choice.target)) return choice;
  }
  return undefined;
}
