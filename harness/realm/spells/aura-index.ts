import { Aura, hasAttribute, type Spell, SpellAttribute } from '../../../src/atlas/spells.ts';
import type { AppliedAura, AuraPart } from './auras.ts';

export const NO_PARTS: readonly AuraPart[] = [];

/** Spell modifiers are many, so they are filed by what they change, in place of their kind. */
export const modifierKey = (modifier: number): number => -1 - modifier;

export const needsSky = (spell: Spell): boolean => hasAttribute(spell, SpellAttribute.outdoorsOnly);

const keyOf = ({ effect: { aura, misc } }: AuraPart): number =>
  aura === Aura.flatModifier || aura === Aura.percentModifier ? modifierKey(misc) : aura;

/**
 * Finds a unit's auras by what they do, so that a blow need not walk its talents. Its lists are replaced, not
 * changed, so it is safe to remove auras while walking one.
 */
export class AuraIndex {
  /** The auras that something can set off, and all the events that they wait for. */
  procs: readonly AppliedAura[] = [];
  procFlags = 0;
  /** How many of them end under a roof. */
  outdoorsOnly = 0;
  readonly #parts = new Map<number, readonly AuraPart[]>();
  /** Bit n is set if some key is n, modulo 32. Most questions are of a kind that it lacks, and end here. */
  #keyBits = 0;

  partsOf(kind: number): readonly AuraPart[] {
    return ((this.#keyBits & (1 << kind)) !== 0 && this.#parts.get(kind)) || NO_PARTS;
  }

  add(aura: AppliedAura): void {
    if (needsSky(aura.spell)) this.outdoorsOnly++;
    for (const part of aura.parts) {
      const key = keyOf(part);
      this.#parts.set(key, [...this.partsOf(key), part]);
      this.#keyBits |= 1 << key;
    }
    if (aura.spell.proc?.flags) this.#setProcs([...this.procs, aura]);
  }

  remove(aura: AppliedAura): void {
    if (needsSky(aura.spell)) this.outdoorsOnly--;
    for (const part of aura.parts) {
      const key = keyOf(part);
      const others = this.partsOf(key).filter((other) => other !== part);
      if (others.length > 0) this.#parts.set(key, others);
      else this.#parts.delete(key);
    }
    this.#keyBits = 0;
    for (const key of this.#parts.keys()) this.#keyBits |= 1 << key;
    if (aura.spell.proc?.flags) this.#setProcs(this.procs.filter((other) => other !== aura));
  }

  #setProcs(procs: AppliedAura[]): void {
    this.procs = procs;
    this.procFlags = procs.reduce((flags, { spell }) => flags | (spell.proc?.flags ?? 0), 0);
  }
}
