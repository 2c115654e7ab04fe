import { type Creature, CreatureRank, CreatureType } from '../../../src/atlas/content.ts';
import type { MIGHTS } from './creature-figures.ts';
import type { Kind } from './creature-ids.ts';
import type { Trick } from './creature-spells.ts';
import type { Spoils } from './goods/loot.ts';
import { Mechanic, maskOf, School } from './spell-parts.ts';

/** What the creatures of one kind are like, at any level. */
export interface Nature {
  nouns: string[];
  /** The lowest camp that has it, and the highest where that is not the world's. */
  from: number;
  to?: number;
  /** Folk also differ by a level within a camp. */
  spoils: Spoils;
  traits: Partial<Creature>;
  might?: keyof typeof MIGHTS;
  /** The first that is ready is cast. A heal comes last, as the servers keep it apart. */
  tricks?: Trick[];
  flees?: true;
}

const Family = { wolf: 1, cat: 2, spider: 3, bear: 4, boar: 5 } as const;

const beast = (
  nouns: string,
  from: number,
  aggroYards: number,
  family?: number,
  ...tricks: Trick[]
): Nature => ({
  nouns: nouns.split(' '),
  from,
  spoils: 'beast',
  traits: { aggroYards, ...(family && { family, tameable: true }) },
  tricks,
});

const folk = (nouns: string, from: number, more: Partial<Nature>): Nature => ({
  nouns: nouns.split(' '),
  from,
  spoils: 'folk',
  traits: { type: CreatureType.humanoid, aggroYards: 20 },
  ...more,
});

const elemental = (nouns: string, from: number, school: number, ...tricks: Trick[]): Nature => ({
  nouns: nouns.split(' '),
  from,
  spoils: 'spirit',
  traits: {
    type: CreatureType.elemental,
    aggroYards: 18,
    damageSchool: school,
    immuneSchools: 1 << school,
    immuneMechanics: maskOf([Mechanic.bleed]),
  },
  might: 'paladin',
  tricks,
});

export const NATURES: Record<Kind, Nature> = {
  grazer: beast('Hog Sow Rooter Swine', 1, 0, Family.boar),
  scavenger: folk('Gleaner Rummager Digger', 1, { to: 5, traits: { type: CreatureType.humanoid } }),
  prowler: beast('Lynx Ocelot Caracal', 4, 18, Family.cat, 'venom'),
  weaver: beast('Spinner Silkleg', 4, 18, Family.spider, 'web'),
  butter: beast('Ram Aurochs', 4, 18, undefined, 'butt'),
  howler: beast('Jackal Hound Dhole', 8, 18, Family.wolf),
  bruin: beast('Bruin Honeypaw', 8, 18, Family.bear),
  raider: folk('Footpad Poacher Rustler', 4, { flees: true }),
  caster: folk('Conjuror Charmer', 4, { might: 'mage', tricks: ['chill', 'ember'] }),
  mender: folk('Leech Bonesetter', 8, { might: 'paladin', tricks: ['ember', 'mend'], flees: true }),
  hexer: folk('Hexer Illwisher', 8, { might: 'paladin', tricks: ['ache', 'curse'] }),
  kindler: folk('Kindler Rickburner', 14, { might: 'mage', tricks: ['blaze', 'ember'] }),
  ghoul: folk('Wight Shambler', 8, {
    tricks: ['rot'],
    traits: {
      type: CreatureType.undead,
      aggroYards: 20,
      immuneMechanics: maskOf([Mechanic.fear, Mechanic.horror]),
    },
  }),
  cinder: elemental('Cinder Smoulder', 20, School.fire),
  rime: elemental('Rime Sleet', 26, School.frost, 'chill'),
  brute: {
    ...beast('Terror Scourer', 12, 20, undefined, 'butt'),
    traits: { aggroYards: 20, rank: CreatureRank.elite },
    might: 'elite',
  },
};
