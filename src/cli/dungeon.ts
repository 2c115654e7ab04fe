import type { Command } from 'commander';
import { addBuildCommand } from './dungeon-build.ts';

export function addDungeonCommand(program: Command): void {
  const dungeon = program.command('dungeon').description('build a dungeon from SQL files, or look at one');
  addBuildCommand(dungeon);
}
