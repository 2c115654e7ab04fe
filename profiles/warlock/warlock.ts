import type { ProfileText } from '../profile.ts';
import { CASTER } from '../weights.ts';
import { spells } from './spells.ts';

/** What every warlock shares. */
export const warlock = {
  class: 'warlock',
  spells,
  role: 'ranged',
  wields: 'any',
  weights: { ...CASTER, stamina: 1 },
  pets: ['SummonVoidwalker', 'SummonImp'],
  defence: [
    'use healthPotion if health < 30%',
    'DeathCoil if health < 35%',
    'pet Sacrifice if nearby >= 1 and health < 20%',
  ],
  control: ['HowlOfTerror if nearby >= 2 and health < 50%', 'Fear on add if health < 60%'],
  heals: ['DrainLife if health < 55%', 'HealthFunnel if pet.health < 35% and health > 60%'],
  area: ['RainOfFire if target.crowd >= 3 and nearby < 1'],
  escape: ['DeathCoil', 'Fear if target.inMelee'],
  rest: ['LifeTap if health > 80% and mana < 50%', 'CreateHealthstone if not healthstone and shards >= 2'],
  buffs: ['keep DemonArmor'],
  // It then eats and drinks at once.
  partyRest: ['LifeTap if health > 55% and mana < 35%'],
  partyControl: ['Banish', 'Fear'],
  partyBuffs: ['keep CreateSoulstone if friend.healer and shards >= 2 and mana > 70%'],
  taunts: ['SearingPain'],
  teamwork: ['keep CurseOfRecklessness if target.runs and target.health < 30%'],
} satisfies Partial<ProfileText>;
