import type { Report } from '../../../harness/sim/report.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { dungeonNamed, dungeonsOf } from '../../decision/dungeon/directory.ts';
import { sumOf } from '../../decision/upkeep/scores.ts';
import { PARTY_SIZE } from '../../protocol/constants/group.ts';
import { InputError } from '../../runtime/input-error.ts';
import { printable, table } from '../table.ts';

/** Bots that can enter no dungeon would only wait for twenty minutes. */
export function checkDungeon(atlas: Atlas, name: string | undefined, level: number): void {
  const all = dungeonsOf(atlas);
  const known = all.map((each) => `${each.name} (map ${each.map}, from level ${each.levels[0]})`).join(', ');
  if (all.length === 0) throw new InputError('this world has no dungeon');
  if (name !== undefined && !dungeonNamed(atlas, name))
    throw new InputError(`no one dungeon is named ${name}; there is ${known}`);
  if (name === undefined && level < all[0].levels[0])
    throw new InputError(`no dungeon suits --level ${level}; there is ${known}`);
}

const minutes = (seconds: number): string => (seconds / 60).toFixed(1);

/** A row for each time that a dungeon was entered, what caused each wipe, and the totals by party. */
export function describeRuns(reports: Report[]): string[] {
  const rows = reports.flatMap(({ seed, bots, dungeons, violations }) => {
    const classesOf = (names: string[]): string =>
      bots.flatMap((bot) => (names.includes(bot.name) ? bot.class : [])).join(' ');
    if (dungeons.length === 0) return [[seed, 'none entered', '', 'no', '', '', '', '', violations.length]];
    return dungeons.map((run) => [
      seed,
      run.name,
      classesOf(run.members),
      run.cleared ? 'yes' : 'no',
      `${run.bossesKilled}/${run.bosses}`,
      run.wipes,
      run.deaths,
      minutes(run.seconds),
      violations.length,
    ]);
  });
  const wipes = reports.flatMap(({ seed, dungeons }) =>
    dungeons.flatMap(({ name, wipeCauses }) =>
      wipeCauses.map(({ atSeconds, cause }) =>
        printable(`wipe in ${name}, seed ${seed}, at ${minutes(atSeconds)} min: ${cause}`),
      ),
    ),
  );
  const runs = reports.flatMap(({ dungeons }) => dungeons);
  const times = runs.flatMap(({ cleared, seconds }) => (cleared ? seconds : [])).sort((a, b) => a - b);
  // A party that starts again in a fresh instance is still one party, and has still wiped.
  const flawless = sumOf(reports, ({ dungeons }) => {
    const wiped = dungeons.flatMap(({ wipes, members }) => (wipes > 0 ? members : []));
    return dungeons.filter(({ cleared, members }) => cleared && !members.some((name) => wiped.includes(name)))
      .length;
  });
  const parties = sumOf(reports, ({ bots, dungeons }) =>
    Math.max(1, Math.floor(bots.length / PARTY_SIZE), dungeons.filter(({ cleared }) => cleared).length),
  );
  const median = times.length > 0 ? `, median ${minutes(times[times.length >> 1])} min` : '';
  return [
    ...table([
      ['seed', 'dungeon', 'party', 'cleared', 'bosses', 'wipes', 'deaths', 'minutes', 'violations'],
      ...rows,
    ]),
    ...wipes,
    `${times.length} of ${parties} cleared, ${flawless} with no wipe${median}`,
  ];
}
