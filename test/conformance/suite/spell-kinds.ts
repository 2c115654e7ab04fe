import { Effect, hasAttribute, isAimedAtEnemy, SpellAttribute } from '../../../src/atlas/spells.ts';

export const effectOf = (spell, kind) => spell.effects.find((effect) => effect.kind === kind);
export const auraOf = (spell, kind) => spell.effects.find((effect) => effect.aura === kind);
export const isChannelled = (spell) => hasAttribute(spell, SpellAttribute.channelled);

export const boltOf = (scout, className) =>
  scout.spell(
    className,
    'harms from afar',
    (spell) => spell.castMs > 0 && isAimedAtEnemy(spell) && effectOf(spell, Effect.schoolDamage),
  );
