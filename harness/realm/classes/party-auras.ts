import { Effect, type SpellEffect } from '../../../src/atlas/spells.ts';
import type { Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { type AppliedAura, removeAuras } from '../spells/auras.ts';
import { applyEffects } from '../spells/effects.ts';
import { radiusOf } from '../spells/points.ts';
import { partyOf } from './party.ts';

const SPREAD_MS = 1000;

const isShared = ({ kind }: SpellEffect): boolean => kind === Effect.partyAura;
/** Who has a copy of each aura that is being shared. */
const reached = new WeakMap<AppliedAura, Set<Unit>>();

function withdraw({ spell, caster }: AppliedAura, member: Unit): void {
  removeAuras(member, (aura) => aura.spell === spell && aura.caster === caster);
}

function spread(source: AppliedAura): void {
  const members = reached.get(source);
  if (!members) return;
  const { bearer: caster, spell } = source;
  const effects = spell.effects.filter(isShared);
  const yards = radiusOf(caster, spell, effects[0]);
  const near = partyOf(caster).filter(
    (member) => member !== caster && member.alive && caster.cell && caster.yardsTo(member) <= yards,
  );
  for (const member of members) {
    if (near.includes(member)) continue;
    members.delete(member);
    withdraw(source, member);
  }
  for (const target of near) {
    // Of two sources the one that came first keeps its place, unless it is of a lower rank.
    const isCovered = target.auras.some(
      ({ spell: other }) => other.firstRank === spell.firstRank && other.rank >= spell.rank,
    );
    if (isCovered) continue;
    members.add(target);
    applyEffects({ caster, target, spell, effects, factor: 1 }, -1);
  }
  if (caster.cell) caster.world.clock.after(SPREAD_MS, spread, source);
  else reached.delete(source);
}

function share(aura: AppliedAura): void {
  const { bearer, caster, spell } = aura;
  if (bearer !== caster || reached.has(aura) || !spell.effects.some(isShared)) return;
  reached.set(aura, new Set());
  bearer.world.clock.after(0, spread, aura);
}

/** An aura that its caster, such as a paladin or a totem, shares with those of its party who are near. */
export const partyAuras: Rules = {
  events: {
    auraApplied: share,
    arrived: (player) => player.auras.forEach(share),
    auraRemoved(aura) {
      const members = reached.get(aura);
      reached.delete(aura);
      for (const member of members ?? []) withdraw(aura, member);
    },
  },
};
