import type { Command } from 'commander';
import { addBuildCommand } from './dungeon/build.ts';
import type { ShowOptions } from './dungeon/show.ts';
import * as flags from './flags.ts';
import { withWorldOptions } from './world.ts';

export function addDungeonCommand(program: Command): void {
  const dungeon = program.command('dungeon').description('build a dungeon from SQL files, or look at one');
  addBuildCommand(dungeon);
  withWorldOptions(dungeon.command('show'))
    .description("explain and draw a party's plan for a dungeon; with none named, list them")
    .argument('[DUNGEON]', "its name, a part of that, or its map's id")
    .option('--team <TEAM>', 'alliance or horde', flags.team, 'alliance')
    .option('--level <L>', "the lowest member's level (default: the dungeon's least)", flags.level)
    .option('--svg <FILE>', 'draw it in this file too', flags.path)
    .option('--json', 'print the plan in JSON')
    .action(async (name: string | undefined, options: ShowOptions) =>
      (await import('./dungeon/show.ts')).showDungeon(name, options),
    );
}
