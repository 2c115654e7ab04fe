import type { ProfileText } from '../profile.ts';
import { ARCHER } from '../weights.ts';
import { spells } from './spells.ts';

/** What every hunter shares. */
export const hunter = {
  class: 'hunter',
  spells,
  role: 'ranged',
  wields: 'any',
  weights: ARCHER,
  pets: ['CallPet'],
  pull: ['keep HuntersMark if mana > 30%'],
  defence: ['use healthPotion if health < 25%', 'FeignDeath if target.onMe and health < 40% and pet'],
  control: [
    'keep WingClip if target.onMe and target.inMelee and health < 60%',
    'keep ConcussiveShot if target.onMe and target.yards > 15',
    'keep ConcussiveShot if target.fleeing',
  ],
  heals: ['MendPet if pet.health < 40%'],
  area: ['MultiShot if target.crowd >= 2'],
  escape: ['FeignDeath', 'keep WingClip if target.inMelee'],
  buffs: ['keep AspectOfTheHawk', 'keep AspectOfTheMonkey if not knows AspectOfTheHawk'],
  taunts: ['DistractingShot'],
  fades: ['FeignDeath if target.onMe', 'Disengage'],
  teamwork: [
    'keep HuntersMark if target.health > 60% and mana > 30%',
    'keep ConcussiveShot if target.runs and target.health < 25%',
  ],
} satisfies Partial<ProfileText>;
