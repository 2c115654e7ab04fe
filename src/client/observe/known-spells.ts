import { hasAttribute, needsReload, type Spell, SpellAttribute, SpellModifier } from '../../atlas/spells.ts';
import { UnitField } from '../../protocol/update-fields.ts';
import { Fact } from '../facts.ts';
import { modified } from './modifiers.ts';
import type { Observations, Witness } from './witness.ts';

// Which spells the character knows, and when each is ready.

const LONGEST_HOLD_MS = 600_000;

function changeSpells({ view, atlas }: Witness, removed: number[], learnt: number[]): void {
  for (const id of removed) view.spells.delete(id);
  for (const id of learnt) view.spells.add(id);
  const spells = [...view.spells].flatMap((id) => atlas?.find('spells', id) ?? []);
  view.bestRanks = new Map(
    spells.sort((a, b) => a.rank - b.rank).map(({ firstRank, id }) => [firstRank, id]),
  );
  view.changed |= Fact.self;
}

export function coolDown(
  { view, nowMs }: Witness,
  spell: number,
  forMs: number,
  category = 0,
  categoryMs = 0,
): void {
  if (forMs > 0) view.cooldowns.set(spell, nowMs + forMs);
  if (categoryMs > 0) view.cooldowns.set(-category, nowMs + categoryMs);
}

/** The server sends no word of ordinary cooldowns: the client is expected to know them. */
function startCooldown(witness: Witness, spell: Spell): void {
  const shortened = (ms: number): number => ms && modified(witness.view, spell, SpellModifier.cooldown, ms);
  // What fires by itself is paced by the server.
  const waitsForWeapon = needsReload(spell) && !hasAttribute(spell, SpellAttribute.autoRepeat);
  coolDown(
    witness,
    spell.id,
    shortened(spell.cooldownMs + (waitsForWeapon ? witness.view.fields[UnitField.rangedAttackTimeMs] : 0)),
    spell.category,
    shortened(spell.categoryCooldownMs),
  );
}

export function noteUse(witness: Witness, spell: Spell): void {
  // Until SMSG_COOLDOWN_EVENT; the bound is for a server that never sends it.
  if (hasAttribute(spell, SpellAttribute.cooldownOnEvent)) coolDown(witness, spell.id, LONGEST_HOLD_MS);
  else startCooldown(witness, spell);
}

export const knownSpellObservations: Observations = {
  SMSG_INITIAL_SPELLS(witness, { spells, cooldowns }) {
    changeSpells(
      witness,
      [...witness.view.spells],
      spells.map(({ spell }) => spell),
    );
    for (const { spell, remainingMs, category, categoryRemainingMs } of cooldowns) {
      // The top bit marks a cooldown that has yet to begin.
      if (categoryRemainingMs >= 2 ** 31) coolDown(witness, spell, LONGEST_HOLD_MS);
      else coolDown(witness, spell, remainingMs, category, categoryRemainingMs);
    }
  },
  SMSG_LEARNED_SPELL: (witness, { spell }) => changeSpells(witness, [], [spell]),
  SMSG_SUPERCEDED_SPELL: (witness, { oldSpell, newSpell }) => changeSpells(witness, [oldSpell], [newSpell]),
  SMSG_REMOVED_SPELL: (witness, { spell }) => changeSpells(witness, [spell], []),
  SMSG_SPELL_COOLDOWN(witness, { guid, cooldowns }) {
    if (guid !== witness.view.self.guid) return;
    for (const { spell, remainingMs } of cooldowns) coolDown(witness, spell, remainingMs);
  },
  SMSG_COOLDOWN_EVENT(witness, { guid, spell: id }) {
    const spell = guid === witness.view.self.guid ? witness.atlas?.find('spells', id) : undefined;
    if (!spell) return;
    witness.view.cooldowns.delete(id);
    startCooldown(witness, spell);
  },
  SMSG_CLEAR_COOLDOWN({ view, atlas }, { guid, spell }) {
    if (guid !== view.self.guid) return;
    view.cooldowns.delete(spell);
    view.cooldowns.delete(-(atlas?.find('spells', spell)?.category ?? 0));
  },
};
