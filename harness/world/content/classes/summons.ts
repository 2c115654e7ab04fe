import {
  type Creature,
  CreatureType,
  type GameObject,
  GameObjectType,
  type Lock,
} from '../../../../src/atlas/content.ts';
import { Effect, type Spell, type SpellEffect } from '../../../../src/atlas/spells.ts';
import { CLASS_SPELLS } from '../classes.ts';
import { creature } from '../creature-figures.ts';
import { Faction } from '../factions.ts';
import { dataOf } from '../game-objects.ts';

/** By the creature that a spell sets down: the spell that it casts. */
const TOTEM_SPELLS: Record<number, number> = Object.fromEntries([
  [2523, 22048], [3902, 6350], [3903, 6351], [3904, 6352], [7400, 10435], [7402, 10436],
  [2630, 6474],
  [3527, 5672], [3906, 6371], [3907, 6372], [3908, 10460], [3909, 10461],
  [3573, 5677], [7414, 10491], [7415, 10493], [7416, 10494],
  [3579, 5728], [3911, 6397], [3912, 6398], [3913, 6399], [7398, 10425], [7399, 10426],
  [5873, 8072], [5919, 8156], [5920, 8157], [7366, 10403], [7367, 10404], [7368, 10405],
  [5874, 8076], [5921, 8162], [5922, 8163], [7403, 10441], [15464, 25362],
  [5879, 8443], [6110, 8504], [6111, 8505], [7844, 11310], [7845, 11311],
  [5913, 8145],
  [5923, 8167],
  [5924, 8172],
  [5925, 8179],
  [5926, 8182], [7412, 10476], [7413, 10477],
  [5927, 8185], [7424, 10534], [7425, 10535],
  [5929, 8188], [7464, 10582], [7465, 10583], [7466, 10584],
  [5950, 8229], [6012, 8251], [7423, 10524], [10557, 16388],
  [6112, 8515], [7483, 10609], [7484, 10612],
  [7467, 10596], [7468, 10598], [7469, 10599],
  [7486, 8836], [7487, 10626], [15463, 25360],
  [9687, 15108], [9688, 15109], [9689, 15110],
  [10467, 16191], [11100, 17355], [11101, 17360],
  [15803, 25909],
]);

/** By the object that a spell lays: the spell that it springs. */
const TRAP_SPELLS: Record<number, number> = Object.fromEntries([
  [2561, 3355], [164876, 14308], [164877, 14309],
  [164638, 13797], [164872, 14298], [164873, 14299], [164874, 14300], [164875, 14301],
  [164639, 13810],
  [164839, 13812], [164879, 14314], [164880, 14315],
]);

/** By the object: the spell that it casts on whoever uses it. */
const FONT_SPELLS: Record<number, number> = { 181102: 7001, 181105: 27873, 181106: 27874 };

const DisplayId = { totem: 4588, trap: 3074, font: 6671 } as const;
const TRAP_WIDTH_YARDS = 5;
const TRAP_ARMING_SECONDS = 2;
const FONT_CHARGES = 5;
const DISARMING = 4;

/** CMaNGOS knows a hunter's trap by this lock, and lets it reach twice as far. */
export const TRAP_LOCK: Lock = { id: 12, ways: [{ type: DISARMING, skill: 0 }] };

const summonedBy = (...kinds: number[]): [Spell, SpellEffect][] =>
  CLASS_SPELLS.flatMap((spell) =>
    spell.effects.filter(({ kind }) => kinds.includes(kind)).map((one): [Spell, SpellEffect] => [spell, one]),
  );

const figure = (id: number, name: string, displayId: number, more: Partial<Creature> = {}): Creature =>
  creature(id, name, [1, 1], {
    displayId,
    factionTemplate: Faction.friendly,
    health: [5, 5],
    damage: [1, 1],
    experienceRate: 0,
    ...more,
  });

/** Totems, and the creatures whose looks a mount or a hex borrows. None is spawned. */
export const SUMMONED_CREATURES = [
  ...summonedBy(Effect.fireTotem, Effect.earthTotem, Effect.waterTotem, Effect.airTotem).map(
    ([{ name }, { misc }]) =>
      figure(misc, name, DisplayId.totem, { type: CreatureType.totem, spells: [TOTEM_SPELLS[misc]] }),
  ),
  figure(9158, 'Steed', 8469),
  figure(14565, 'Swift steed', 14584),
  figure(304, 'Dark steed', 2346),
  figure(14505, 'Swift dark steed', 14554),
  figure(16372, 'Hexed sheep', 856),
];

export const SUMMONED_OBJECTS: GameObject[] = [
  ...summonedBy(Effect.trap).map(([{ name }, { misc }]) => ({
    id: misc,
    name,
    displayId: DisplayId.trap,
    type: GameObjectType.trap,
    lock: TRAP_LOCK.id,
    // Its lock, any level, its width, its spell, one charge, no cooldown, and after a gap how long it takes to arm.
    data: dataOf(TRAP_LOCK.id, 0, TRAP_WIDTH_YARDS, TRAP_SPELLS[misc], 1, 0, 0, TRAP_ARMING_SECONDS),
  })),
  ...summonedBy(Effect.placeObject).map(([{ name }, { misc }]) => ({
    id: misc,
    name,
    displayId: DisplayId.font,
    type: GameObjectType.spellCaster,
    data: dataOf(FONT_SPELLS[misc], FONT_CHARGES, 1),
  })),
];
