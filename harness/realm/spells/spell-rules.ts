import type { SpellEffect } from '../../../src/atlas/spells.ts';
import type { CastRefusal } from '../books/deeds.ts';
import type { Blow } from '../combat/blows.ts';
import type { Unit } from '../entities/unit.ts';
import type { AppliedAura, AuraEnd, AuraPart } from './auras.ts';
import type { Intent } from './cast.ts';
import type { Impact } from './effects.ts';

export type EffectHandler = (impact: Impact, points: number, effect: SpellEffect) => void;
export type TargetFinder = (intent: Intent, effect: SpellEffect) => Unit[];
/** Asked when a cast is requested, and again, `underWay`, when its bar or its swing is done. */
export type CastCheck = (intent: Intent, underWay: boolean) => CastRefusal | undefined;

export interface AuraHandler {
  applied?(aura: AppliedAura, part: AuraPart): void;
  removed?(aura: AppliedAura, part: AuraPart, end: AuraEnd): void;
  /** Every `periodMs` of its effect. */
  tick?(aura: AppliedAura, part: AuraPart): void;
  /** Its bearer has dealt or taken a blow that passed the spell's proc flags and chance. */
  proc?(aura: AppliedAura, part: AuraPart, blow: Blow): void;
}

/** What the servers do in code for one spell, in all its ranks. The aura hooks run for each of its parts;
 * `tick` and `proc` take the place of the usual ones. */
export interface SpellScript extends AuraHandler {
  check?: CastCheck;
  /** Changes what an effect, or an aura as it is put on, is worth, before spell power and talents on damage. */
  points?(impact: Impact, points: number, effect: SpellEffect): number;
  /** Runs in place of the usual handler, for the `Effect` kinds that it names. */
  effects?: Partial<Record<number, EffectHandler>>;
  /** A further condition for its aura to be set off. */
  mayProc?(aura: AppliedAura, blow: Blow): boolean;
}

/** One subject's part in running spells. */
export interface SpellRules {
  /** By `Effect`. One for an effect that carries an aura takes the place of applying it. */
  effects?: Partial<Record<number, EffectHandler>>;
  /** By `Aura`. Several subjects may heed one kind. */
  auras?: Partial<Record<number, AuraHandler>>;
  /** By `EffectTarget`. */
  targets?: Partial<Record<number, TargetFinder>>;
  /** They come after the usual checks of caster and target, and before that of cost. */
  checks?: CastCheck[];
  /** By the id of the first rank. */
  scripts?: Partial<Record<number, SpellScript>>;
}

/** All subjects' rules for spells, gathered for looking up. */
export class SpellTables {
  readonly effects = new Map<number, EffectHandler>();
  readonly auras = new Map<number, AuraHandler[]>();
  readonly targets = new Map<number, TargetFinder>();
  readonly checks: CastCheck[] = [];
  readonly scripts = new Map<number, SpellScript>();

  add({ effects, auras, targets, checks = [], scripts }: SpellRules): void {
    for (const [kind, handler] of entriesOf(effects)) this.effects.set(kind, handler);
    for (const [kind, finder] of entriesOf(targets)) this.targets.set(kind, finder);
    for (const [id, script] of entriesOf(scripts))
      this.scripts.set(id, { ...this.scripts.get(id), ...script });
    for (const [kind, handler] of entriesOf(auras)) {
      this.auras.set(kind, [...(this.auras.get(kind) ?? []), handler]);
    }
    this.checks.push(...checks);
  }
}

const entriesOf = <T>(table: Partial<Record<number, T>> = {}): [number, T][] =>
  Object.entries(table).flatMap(([key, value]) => (value ? [[Number(key), value] as [number, T]] : []));
