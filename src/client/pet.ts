import { costOf, needsTarget, type Spell } from '../atlas/spells.ts';
import { PetButton, PetCommand, petButton } from '../protocol/constants/pets.ts';
import { type Guid, guidFromWords } from '../protocol/guid.ts';
import { UnitField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import type { Witness } from './observe/witness.ts';
import { NEVER } from './spellbook.ts';
import { isStunned } from './units.ts';
import type { Unit, WorldView } from './world-view.ts';

/** An order that has had no visible effect is not given again for this long. */
const REPEAT_ORDER_MS = 2000;

export const petGuidOf = ({ fields }: WorldView): Guid =>
  guidFromWords(fields[UnitField.summon], fields[UnitField.summon + 1]);

/** The character's pet, if one is out and alive. Its health and mana are real figures. */
export function petOf(view: WorldView): Unit | undefined {
  const guid = petGuidOf(view);
  const pet = guid === 0 ? undefined : view.units.get(guid);
  return pet && pet.health > 0 ? pet : undefined;
}

/** A field of the pet, such as its happiness; 0 with none out. */
export const petField = (view: WorldView, field: number): number => petOf(view)?.fields?.[field] ?? 0;

export function petSpells({ view, atlas }: Witness): Spell[] {
  const spells: Spell[] = [];
  for (const id of view.petBar?.spells.keys() ?? []) {
    const spell = atlas?.find('spells', id);
    if (spell) spells.push(spell);
  }
  return spells;
}

/** The rank of a spell that the pet knows: it only ever knows one. */
const petSpell = (witness: Witness, firstRank: number): Spell | undefined =>
  petSpells(witness).find((spell) => spell.firstRank === firstRank);

/** When the pet can next cast a spell: never, while it is absent, or lacks the spell or the power for it. */
export function petReadyAtMs(witness: Witness, firstRank: number): number {
  const { view } = witness;
  const pet = petOf(view);
  const spell = pet && petSpell(witness, firstRank);
  if (!spell || isStunned(pet)) return NEVER;
  const cost = costOf(spell, petField(view, UnitField.baseMana));
  if (petField(view, UnitField.power + spell.powerType) < cost) return NEVER;
  return view.petBar?.readyAtMs.get(spell.id) ?? 0;
}

function press(client: Client, kind: number, action: number, target: Guid = 0): void {
  const pet = petOf(client.view);
  if (pet) client.send('CMSG_PET_ACTION', { pet: pet.guid, button: petButton(kind, action), target });
}

/** Whether there is a pet that is not after this enemy, and has not just been sent at it. */
export function isPetIdle({ view, nowMs }: Witness, enemy: Guid): boolean {
  const bar = view.petBar;
  const pet = bar && petOf(view);
  return !!pet && pet.target !== enemy && (bar.sentAt !== enemy || nowMs >= bar.sentAtMs + REPEAT_ORDER_MS);
}

export function sendPet(client: Client, enemy: Guid): void {
  const { view, nowMs } = client;
  const bar = view.petBar;
  if (!bar) return;
  bar.sentAt = enemy;
  bar.sentAtMs = nowMs;
  press(client, PetButton.command, PetCommand.attack, enemy);
}

/** Calls the pet back to heel, if it is after a living enemy. */
export function recallPet(client: Client): void {
  const { view } = client;
  const bar = view.petBar;
  const pet = petOf(view);
  if (!bar || !pet) return;
  const enemy = view.units.get(pet.target || bar.sentAt);
  bar.sentAt = 0;
  if (enemy?.health) press(client, PetButton.command, PetCommand.follow);
}

/** Has the pet cast one of its spells. `target` is ignored by a spell that names none. */
export function castPetSpell(client: Client, firstRank: number, target: Guid): void {
  const spell = petSpell(client, firstRank);
  if (!spell) return;
  client.view.petBar?.readyAtMs.set(spell.id, client.nowMs + REPEAT_ORDER_MS);
  press(client, PetButton.manual, spell.id, spell.effects.some(needsTarget) ? target : 0);
}

// The server confirms neither of these: a client keeps its own bar.

export function setPetStance(client: Client, stance: number): void {
  const bar = client.view.petBar;
  if (!bar) return;
  bar.stance = stance;
  press(client, PetButton.stance, stance);
}

export function setAutocast(client: Client, spell: number, on: boolean): void {
  const bar = client.view.petBar;
  if (!bar) return;
  bar.spells.set(spell, on ? PetButton.automatic : PetButton.manual);
  client.send('CMSG_PET_SPELL_AUTOCAST', { pet: bar.pet, spell, on });
}
