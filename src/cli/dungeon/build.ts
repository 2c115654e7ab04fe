import { type Command, InvalidArgumentError, Option } from 'commander';
import type { BuildSummary } from '../../../harness/world/dungeon/from-sql/build-dungeon.ts';
import { type Point, pointOf } from '../../atlas/space.ts';
import { parsePlace } from '../../travel/destinations.ts';
import * as flags from '../flags.ts';
import { haulTable } from '../report-lines.ts';
import { printable } from '../table.ts';
import { cacheFolder, DEFAULT_BOTS, DEFAULT_SEED } from '../world.ts';

interface BuildFlags {
  creatures: string[];
  dbc?: string;
  atlas?: string;
  bosses?: number[];
  wayIn?: Point;
  worldSeed: number;
  bots: number;
  out: string;
  json?: true;
}

const creatureIds: flags.Parser<number[]> = (text) => text.split(',').map(flags.wholeNumber(1, 0xff_ffff));

const point: flags.Parser<Point> = (text) => {
  const place = parsePlace(`0,${text}`);
  if (!place) throw new InvalidArgumentError('Expected X,Y,Z.');
  return pointOf(place);
};

const written = ({ x, y, z }: Point): string => [x, y, z].map((yards) => yards.toFixed(1)).join(',');

const namesOf = (creatures: BuildSummary['bosses']): string =>
  creatures.map(({ id, name }) => `${name} (${id})`).join(', ');

function linesOf(summary: BuildSummary, { out, dbc, atlas }: BuildFlags): string[] {
  const { name, map, levels, wayIn, bosses, dormant, otherWings, unknown, unread, unreachable } = summary;
  const remedy = dbc || atlas ? "the game's tables that were given lack them" : 'give --dbc or --atlas';
  const listing = (what: string, list: (string | number)[]): string[] =>
    list.length > 0 ? [`${what}: ${list.join(' ')}`] : [];
  return [
    ...haulTable(summary),
    `bosses: ${namesOf(bosses)}`,
    ...(dormant.length > 0
      ? [`no bosses here, since only a script makes them fight: ${namesOf(dormant)}`]
      : []),
    `the way in is at ${written(wayIn)}${summary.isWayInGuessed ? ', a guess: no file names a portal' : ''}`,
    ...listing('other wings, each for --way-in', otherWings.map(written)),
    `no spawn moved more than ${summary.movedYards.toFixed(1)} yards to stand on a floor`,
    ...listing('no path leads to the spawns at', unreachable.map(written)),
    ...listing(`spells left out, which makes it easier (${remedy})`, unknown.spells),
    ...listing(`factions guessed at (${remedy})`, unknown.factionTemplates),
    ...listing('tables not read', unread),
    `wrote ${out} with ${name}, map ${map}, for levels ${levels.join(' to ')}`,
  ].map(printable);
}

async function runBuild(spawns: string, options: BuildFlags): Promise<void> {
  const { buildDungeon } = await import('../../../harness/world/dungeon/from-sql/build-dungeon.ts');
  const { worldSeed, bots, json, ...rest } = options;
  const world = { worldSeed, bots, cacheFolder: cacheFolder(), onProgress: console.error };
  const summary = await buildDungeon({ spawns, world, ...rest });
  console.log(json ? JSON.stringify(summary) : linesOf(summary, options).join('\n'));
}

export function addBuildCommand(dungeon: Command): void {
  dungeon
    .command('build')
    .description("dig a dungeon around an instance file's spawns, and write a generated world that has it")
    .argument('<SPAWNS.sql>', "an instance file of CMaNGOS's database", flags.path)
    .requiredOption(
      '--creatures <PATH...>',
      "SQL files of MaNGOS Zero's database, or folders of them, with the creatures' figures",
      flags.paths,
    )
    .option('--dbc <DIR>', 'your folder of .dbc files, for spells, factions and locks', flags.path)
    .addOption(
      new Option('--atlas <FILE>', 'or your imported atlas, for the same')
        .argParser(flags.path)
        .conflicts('dbc'),
    )
    .option('--bosses <IDS>', 'creature ids with commas between (default: found from the rows)', creatureIds)
    .option('--way-in <X,Y,Z>', "where a party arrives (default: where the map's first portal leads)", point)
    .option('--world-seed <W>', 'generate the world from this seed', flags.seed, DEFAULT_SEED)
    .option('--bots <N>', 'make room for this many bots', flags.botCount, DEFAULT_BOTS)
    .requiredOption('--out <FILE>', 'where to write the atlas', flags.path)
    .option('--json', 'print what was found and left out as JSON')
    .action(runBuild);
}
