import { knownSpells } from '../../../profiles/engine.ts';
import { isOpenTo } from '../../../profiles/targets.ts';
import { traitsOf } from '../../atlas/spell-traits.ts';
import { Aura, Effect, hasAttribute, type Spell, SpellAttribute } from '../../atlas/spells.ts';
import { mustUnshift, offCooldownAtMs, reachOf } from '../../client/spellbook.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Mind } from '../memory.ts';
import { bestOf } from '../upkeep/scores.ts';

/** Beyond the notice of a creature of the character's level. */
export const SHOT_YARDS = 27;
const WORTH_WAITING_MS = 2000;
const HURTS: number[] = [
  Effect.schoolDamage,
  Effect.weaponDamage,
  Effect.weaponDamageNoSchool,
  Effect.weaponPercent,
  Effect.normalisedWeaponDamage,
];

function isSingleBlow(spell: Spell): boolean {
  const { aim, splashYards, subdues } = traitsOf(spell);
  const goesOn =
    hasAttribute(spell, SpellAttribute.autoRepeat) || hasAttribute(spell, SpellAttribute.channelled);
  const hurts = spell.effects.some(({ kind, aura }) => HURTS.includes(kind) || aura === Aura.periodicDamage);
  return aim === 'enemy' && splashYards === 0 && !subdues && !goesOn && hurts && !spell.targetState;
}

/** The quickest blow that the character has from afar, at its least rank, which leaves the tank least to make up. */
export function shotOf({ client, profile }: Mind, target?: Unit): Spell | undefined {
  const { atlas, view, nowMs } = client;
  const situation = { client, enemy: target, friend: view.self, isGuarded: true, mayStep: false };
  const shots = [...knownSpells(profile, 'pull', client), ...knownSpells(profile, 'rotation', client)]
    .filter(isSingleBlow)
    .map((best) => (view.spells.has(best.firstRank) && atlas.find('spells', best.firstRank)) || best)
    .filter((spell) => reachOf(client, spell) >= SHOT_YARDS && !mustUnshift(client, spell))
    .filter((spell) => offCooldownAtMs(client, spell) <= nowMs + WORTH_WAITING_MS)
    .filter((spell) => (target ? isOpenTo(situation, spell, target) : !spell.targetTypes));
  return bestOf(shots, ({ castMs }) => -castMs);
}
