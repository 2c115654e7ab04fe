import { CreatureRank, CreatureType } from '../../../src/atlas/content.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { killExperience } from '../combat/formulas.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { ATTRIBUTES } from './attributes.ts';
import { countTalentPoints } from './learning.ts';
import { baseStatsOf, refreshStats, restore } from './stats.ts';

const ELITE_RANKS: number[] = [CreatureRank.elite, CreatureRank.rareElite, CreatureRank.boss];
const ELITE_FACTOR = 2;
const FROM_KILL = 0;
const FROM_ELSEWHERE = 1;

const topLevelOf = ({ world, origin }: Player): number =>
  Math.min(origin.levels.length, world.atlas.table('realm').experienceToNext.length + 1);

export const isAtTopLevel = (player: Player): boolean => player.level >= topLevelOf(player);

export function setLevel(player: Player, wanted: number): void {
  const level = Math.max(1, Math.min(wanted, topLevelOf(player)));
  player.set(UnitField.level, level);
  player.set(PlayerField.experience, 0);
  player.set(
    PlayerField.nextLevelExperience,
    player.world.atlas.table('realm').experienceToNext[level - 1] ?? 0,
  );
  countTalentPoints(player);
  refreshStats(player);
  if (player.alive) restore(player, 1);
}

function levelUp(player: Player): void {
  const before = baseStatsOf(player);
  setLevel(player, player.level + 1);
  const after = baseStatsOf(player);
  player.send('SMSG_LEVELUP_INFO', {
    level: player.level,
    health: after.health - before.health,
    powers: [after.mana - before.mana, 0, 0, 0, 0],
    stats: ATTRIBUTES.map((name) => after[name] - before[name]),
  });
}

function gainExperience(player: Player, points: number): void {
  let total = player.get(PlayerField.experience) + points;
  while (player.level < topLevelOf(player) && total >= player.get(PlayerField.nextLevelExperience)) {
    total -= player.get(PlayerField.nextLevelExperience);
    levelUp(player);
  }
  player.set(PlayerField.experience, total);
  player.gained();
}

/** For anything but a kill. */
export function awardExperience(player: Player, experience: number): void {
  if (experience === 0) return;
  player.send('SMSG_LOG_XPGAIN', { victim: 0, experience, source: FROM_ELSEWHERE });
  gainExperience(player, experience);
}

/** To a killer of some level. */
export function worthOf({ template, level }: Creature, killerLevel: number): number {
  if (template.type === CreatureType.critter) return 0;
  const factor = template.experienceRate * (ELITE_RANKS.includes(template.rank) ? ELITE_FACTOR : 1);
  return Math.round(killExperience(killerLevel, level) * factor);
}

export const experience: Rules = {
  events: {
    died(victim) {
      if (!(victim instanceof Creature)) return;
      const player = victim.world.characters.get(victim.tapper);
      if (!player?.mover) return;
      const experience = player.alive && !isAtTopLevel(player) ? worthOf(victim, player.level) : 0;
      player.kills++;
      player.record({ kind: 'killed', target: victim.guid, entry: victim.template.id, experience });
      player.send('SMSG_PARTYKILLLOG', { killer: player.guid, victim: victim.guid });
      if (experience === 0) return;
      player.send('SMSG_LOG_XPGAIN', {
        victim: victim.guid,
        experience,
        source: FROM_KILL,
        kill: { unrestedExperience: experience, groupFactor: 1 },
      });
      gainExperience(player, experience);
    },
  },
};
