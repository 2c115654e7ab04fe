import type { ProfileText } from '../profile.ts';
import { mage } from './mage.ts';

export const frost: ProfileText = {
  ...mage,
  spec: 'frost',
  pull: ['keep IceBarrier if mana > 50%'],
  defence: [
    'keep IceBarrier if nearby >= 1 and health < 70%',
    ...mage.defence,
    'ColdSnap if nearby >= 1 and health < 40% and not ready FrostNova',
  ],
  area: ['Blizzard if target.crowd >= 3 and nearby < 1', 'ArcaneExplosion if nearby >= 3'],
  rotation: [
    'FireBlast if target.health < 20%',
    'ConeOfCold if target.inMelee and not target.rooted and mana > 40%',
    'Frostbolt',
    'Fireball if not knows Frostbolt',
    'Wand',
  ],
  talents: [
    'ImprovedFrostbolt 5',
    'Frostbite 3',
    'ImprovedFrostNova 2',
    'ColdSnap 1',
    'IceShards 4',
    'Shatter 5',
    'IceBlock 1',
    'IceShards 1',
    'PiercingIce 3',
    'FrostChanneling 3',
    'ArcticReach 2',
    'IceBarrier 1',
    'ElementalPrecision 3',
    'ArcaneSubtlety 2',
    'ArcaneFocus 3',
    'ArcaneConcentration 5',
    'WandSpecialization 2',
    'MagicAbsorption 3',
    'ArcaneMeditation 2',
  ],
};
