import { defineProfile } from 'botsys';

// A frost mage's defences and talents, with fire for everything else.
export const pyromaniac = defineProfile({
  class: 'mage',
  spec: 'pyromaniac',
  extends: 'frost',
  rotation: ['FireBlast if target.health < 50%', 'Fireball', 'Wand'],
});
