import { distance, type Point, pointOf } from '../atlas/space.ts';
import { Effect, EffectTarget } from '../atlas/spells.ts';
import { floatFromBits } from '../protocol/codec/float-bits.ts';
import { type Guid, guidFromWords } from '../protocol/guid.ts';
import { DynamicObjectField } from '../protocol/update-fields.ts';
import { Fact } from './facts.ts';
import type { Witness } from './observe/witness.ts';
import type { Hazard, WorldView } from './world-view.ts';

/** The servers count from a body's edge. */
const BODY_YARDS = 1.5;
/** Stands for the spot where lava last burnt the character, which no object does. */
export const LAVA: Guid = -1;
const LAVA_YARDS = 1;

/** Notes a spell's area on the ground, if it harms and its caster is no friend. */
export function noteHazard({ view, atlas }: Witness, guid: Guid, { x, y, z }: Point, values: number[]): void {
  const fields: number[] = [];
  for (let i = 0; i < values.length; i += 2) fields[values[i]] = values[i + 1];
  const { caster: casterField, spell: spellField, radius } = DynamicObjectField;
  const caster = view.units.get(guidFromWords(fields[casterField] ?? 0, fields[casterField + 1] ?? 0));
  const isHarmless =
    caster &&
    (caster.entry === 0
      ? !view.attackers.has(caster.guid)
      : atlas?.attitude(caster.factionTemplate, view.self.factionTemplate) === 'friendly');
  const harms = atlas
    ?.find('spells', fields[spellField])
    ?.effects.some(
      ({ kind, targets }) => kind === Effect.groundAura && !targets.includes(EffectTarget.friend),
    );
  if (isHarmless || !harms) return;
  view.hazards.push({ guid, x, y, z, yards: floatFromBits(fields[radius] ?? 0) + BODY_YARDS });
  view.changed |= Fact.hazard;
}

/** An atlas lacks the lava inside buildings, so it is known by its burn. */
export function noteLava(view: WorldView): void {
  forgetHazard(view, LAVA);
  view.hazards.push({ guid: LAVA, yards: LAVA_YARDS, ...pointOf(view.self) });
  view.changed |= Fact.hazard;
}

export function forgetHazard(view: WorldView, guid: Guid): void {
  if (!view.hazards.some((hazard) => hazard.guid === guid)) return;
  view.hazards = view.hazards.filter((hazard) => hazard.guid !== guid);
  view.changed |= Fact.hazard;
}

export const hazardAt = ({ hazards }: WorldView, point: Point, marginYards = 0): Hazard | undefined =>
  hazards.find((hazard) => distance(hazard, point) < hazard.yards + marginYards);
