import { ObjectType } from '../../protocol/constants/objects.ts';
import { buttonAction, buttonKind } from '../../protocol/constants/pets.ts';
import { guidKind } from '../../protocol/guid.ts';
import { FIELD_COUNTS, UnitField } from '../../protocol/update-fields.ts';
import { Fact } from '../facts.ts';
import type { Unit, WorldView } from '../world-view.ts';
import type { Observations, Witness } from './witness.ts';

function namesOwner(view: WorldView, values: number[]): boolean {
  for (let i = 0; i < values.length; i += 2) {
    if (values[i] === UnitField.summonedBy) return values[i + 1] === view.self.guid;
  }
  return false;
}

/** Keeps every field of a unit that the character has summoned. */
export function updatePet(view: WorldView, unit: Unit, values: number[]): void {
  if (!unit.fields) {
    if (guidKind(unit.guid) !== 'pet' || !namesOwner(view, values)) return;
    unit.fields = new Uint32Array(FIELD_COUNTS[ObjectType.unit]);
  }
  for (let i = 0; i < values.length; i += 2) unit.fields[values[i]] = values[i + 1];
  view.changed |= Fact.pet;
}

/** The server sends no word of a pet's ordinary cooldowns either. */
export function petCast({ view, atlas, nowMs }: Witness, id: number): void {
  const spell = atlas?.find('spells', id);
  if (!spell || !view.petBar) return;
  const { readyAtMs } = view.petBar;
  readyAtMs.set(id, nowMs + Math.max(spell.cooldownMs, spell.categoryCooldownMs, spell.globalCooldownMs));
  view.changed |= Fact.pet;
}

export const petObservations: Observations = {
  SMSG_PET_SPELLS({ view }, { pet, bar }) {
    view.petBar = bar && {
      pet,
      stance: bar.stance,
      spells: new Map(bar.spells.map((button) => [buttonAction(button), buttonKind(button)])),
      readyAtMs: view.petBar?.pet === pet ? view.petBar.readyAtMs : new Map(),
      sentAt: 0,
      sentAtMs: 0,
    };
    view.changed |= Fact.pet;
  },
  SMSG_PET_TAME_FAILURE({ view }, { reason }) {
    view.tameFailure = reason;
    view.changed |= Fact.pet;
  },
};
