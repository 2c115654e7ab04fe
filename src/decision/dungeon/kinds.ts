import type { Atlas } from '../../atlas/atlas.ts';
import type { Creature, Range } from '../../atlas/content.ts';
import { traitsOf } from '../../atlas/spell-traits.ts';
import { Aura, appliesAura, Effect, type Spell } from '../../atlas/spells.ts';

/** A bolt from nearer than this does not keep its caster out of the camp. */
const CASTERS_YARDS = 20;
/** vMaNGOS's default, and about what CMaNGOS's comes to between two creatures' middles. */
const HELP_YARDS = 10;

/** What a party has to know of a creature before it pulls one. */
export interface Kind {
  creature: Creature;
  isBoss: boolean;
  /** How much of a fight it is, where the dungeon's usual creature is 1. */
  weight: number;
  helpYards: number;
  /** It stands off and casts, unless it is drawn round a corner. */
  casts: boolean;
  heals: boolean;
  /** It runs for help, or sends members running. */
  scatters: boolean;
  knocksBack: boolean;
}

const mean = ([least, most]: Range): number => (least + most) / 2;

/** Grows in step with health and damage together, as the cost of a fight with several does with their number. */
export const mightOf = ({ health, damage, swingMs }: Creature): number =>
  Math.sqrt((mean(health) * Math.max(mean(damage), 1) * 1000) / (swingMs || 2000));

const has = ({ effects }: Spell, effect: number): boolean => effects.some(({ kind }) => kind === effect);

const isBolt = (spell: Spell): boolean =>
  spell.castMs > 0 && spell.maxRangeYards >= CASTERS_YARDS && traitsOf(spell).aim === 'enemy';

export function kindOf(atlas: Atlas, creature: Creature, usualMight: number, isBoss: boolean): Kind {
  const tactics = atlas.find('creatureTactics', creature.id);
  const casts = tactics?.casts ?? [];
  const spells = [...creature.spells, ...casts.map(({ spell }) => spell)].flatMap(
    (id) => atlas.find('spells', id) ?? [],
  );
  return {
    creature,
    isBoss,
    weight: mightOf(creature) / usualMight,
    helpYards: creature.helpYards ?? HELP_YARDS,
    casts: casts.some(({ keepsRange }) => keepsRange) || spells.some(isBolt),
    heals: spells.some((spell) => has(spell, Effect.heal) || appliesAura(spell, Aura.periodicHeal)),
    scatters: !!tactics?.fleesAtPercent || spells.some((spell) => appliesAura(spell, Aura.fear)),
    knocksBack: spells.some((spell) => has(spell, Effect.knockBack)),
  };
}
