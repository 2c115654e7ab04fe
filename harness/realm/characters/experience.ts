import { CreatureRank, CreatureType } from '../../../src/atlas/content.ts';
import { greyLevel } from '../../../src/atlas/levels.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { killExperience } from '../combat/formulas.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import { earnersOf } from '../groups/earners.ts';
import type { Rules } from '../rules.ts';
import { ATTRIBUTES } from './attributes.ts';
import { countTalentPoints } from './learning.ts';
import { baseStatsOf, refreshStats, restore } from './stats.ts';

const ELITE_RANKS: number[] = [CreatureRank.elite, CreatureRank.rareElite, CreatureRank.boss];
const ELITE_FACTOR = { dungeon: 2.5, elsewhere: 2 };
/** By the number of living members who share. */
const GROUP_FACTORS = [1, 1, 1, 1.166, 1.3, 1.4];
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
function worthOf({ template, level, world, map }: Creature, killerLevel: number): number {
  if (template.type === CreatureType.critter) return 0;
  const elite = ELITE_FACTOR[world.atlas.find('maps', map)?.kind === 'dungeon' ? 'dungeon' : 'elsewhere'];
  const factor = template.experienceRate * (ELITE_RANKS.includes(template.rank) ? elite : 1);
  return Math.round(killExperience(killerLevel, level) * factor);
}

const groupFactorOf = (count: number): number => GROUP_FACTORS[count] ?? Math.max(0.01, 1 - count * 0.05);

/**
 * The living divide by their levels what the kill is worth to the highest of them to whom it is not grey. One above
 * that gets nothing, and halves the shares of the rest. A pet has its master's share of its own worth.
 */
export function shareOf(victim: Creature, earner: Player, earners: Player[], petLevel?: number): number {
  const levels = earners.filter(({ alive }) => alive).map(({ level }) => level);
  const top = Math.max(0, ...levels.filter((level) => victim.level > greyLevel(level)));
  const worth = earner.alive && earner.level <= top ? worthOf(victim, petLevel ?? top) : 0;
  if (worth === 0) return 0;
  const share = (worth * groupFactorOf(levels.length) * earner.level) / levels.reduce((a, b) => a + b);
  return Math.round(top === Math.max(...levels) ? share : share / 2 + 1);
}

export const experience: Rules = {
  events: {
    died(victim, killer) {
      if (!(victim instanceof Creature) || victim.tapper === 0) return;
      const earners = earnersOf(victim);
      const groupFactor = groupFactorOf(earners.filter(({ alive }) => alive).length);
      const slayer = earners.find((each) => each === killer?.player)?.guid ?? victim.tapper;
      // A level gained must not change the shares of those who come later.
      const shares = earners.map((each) => (isAtTopLevel(each) ? 0 : shareOf(victim, each, earners)));
      for (const [index, player] of earners.entries()) {
        const experience = shares[index];
        player.kills++;
        player.record({ kind: 'killed', target: victim.guid, entry: victim.template.id, experience });
        player.send('SMSG_PARTYKILLLOG', { killer: slayer, victim: victim.guid });
        if (experience === 0) continue;
        player.send('SMSG_LOG_XPGAIN', {
          victim: victim.guid,
          experience,
          source: FROM_KILL,
          kill: { unrestedExperience: experience, groupFactor },
        });
        gainExperience(player, experience);
      }
    },
  },
};
