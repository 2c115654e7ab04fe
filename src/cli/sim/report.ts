import type { Report } from '../../../harness/sim/report.ts';
import { VIOLATIONS_SHOWN, violationLine } from '../report-lines.ts';
import { table } from '../table.ts';

export function describeReport({
  seed,
  worldSeed,
  simulatedSeconds,
  cpuSeconds,
  digest,
  violations,
  faults,
  bots,
}: Report): string {
  const rows = bots.map((bot) => [
    bot.name,
    bot.class,
    bot.spec,
    bot.level,
    bot.kills,
    bot.deaths,
    bot.questsDone,
    bot.copper,
    bot.stalledSeconds,
  ]);
  const world = worldSeed === null ? '' : `, world seed ${worldSeed}`;
  return [
    ...table([
      ['name', 'class', 'spec', 'level', 'kills', 'deaths', 'quests', 'copper', 'stalled s'],
      ...rows,
    ]),
    ...violations.slice(0, VIOLATIONS_SHOWN).map(violationLine),
    `seed ${seed}${world}: ${simulatedSeconds} s in ${cpuSeconds} s of CPU, ${faults ? `${faults.length} faults, ` : ''}${violations.length} violations, digest ${digest.slice(0, 16)}`,
  ].join('\n');
}
