import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { awardExperience, isAtTopLevel } from '../characters/experience.ts';
import type { Rules } from '../rules.ts';
import { areaOf } from '../sight/areas.ts';

export const EXPLORED_WORDS = 64;
/** What finding an area is worth, by level from 1. */
const BY_LEVEL = [
  5, 15, 25, 35, 45, 55, 65, 70, 80, 85, 90, 90, 90, 100, 105, 115, 125, 135, 145, 155, 165, 175, 185, 195,
  200, 210, 220, 230, 240, 245, 250, 255, 265, 270, 275, 280, 285, 285, 300, 315, 330, 345, 360, 375, 390,
  405, 420, 440, 455, 470, 490, 510, 530, 540, 560, 580, 600, 620, 640, 660,
];
const FULL_GAP = 5;

/** An area far above a character is worth no more than one five levels above; one far below, ever less. */
export function discoveryExperience(level: number, areaLevel: number): number {
  const percent = Math.max(0, 100 - 5 * Math.max(0, level - areaLevel - FULL_GAP));
  return Math.floor(((BY_LEVEL[Math.min(areaLevel, level + FULL_GAP) - 1] ?? 0) * percent) / 100);
}

export const exploring: Rules = {
  events: {
    pulse(player) {
      const area = areaOf(player);
      if (!area || area.exploreBit >= 32 * EXPLORED_WORDS) return;
      const [field, bit] = [PlayerField.exploredZones + (area.exploreBit >> 5), 1 << (area.exploreBit & 31)];
      if (player.get(field) & bit || !player.alive || player.get(UnitField.flags) & UnitFlag.onTaxi) return;
      player.setFlag(field, bit, true);
      if (area.level <= 0) return;
      const experience = isAtTopLevel(player) ? 0 : discoveryExperience(player.level, area.level);
      player.record({ kind: 'explored', area: area.id, experience });
      awardExperience(player, experience);
      player.send('SMSG_EXPLORATION_EXPERIENCE', { area: area.id, experience });
    },
  },
};
