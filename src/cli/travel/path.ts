import type { Command } from 'commander';
import * as flags from '../flags.ts';
import { withLinksOption, withWorldOptions } from '../world.ts';
import type { PathOptions } from './show-path.ts';

export function addPathCommand(program: Command): void {
  withLinksOption(withWorldOptions(program.command('path')))
    .description('explain and draw the route between two places; fails if there is none')
    .argument('<FROM>', 'a teleport, zone or flight point by its name, or MAP,X,Y,Z')
    .argument('<TO>', 'likewise')
    .option('--team <TEAM>', "alliance or horde (default: that of FROM's zone, or else alliance)", flags.team)
    .option('--level <L>', "the character's level, which decides what is dangerous", flags.level, 60)
    .option('--no-flights', 'it knows no flight point; otherwise it knows all, and has the fare')
    .option('--daring', 'go even where every way leads past what would kill it')
    .option('--svg <FILE>', 'draw it in this file too', flags.path)
    .option('--json', 'print the route in JSON')
    .action(async (from: string, to: string, options: PathOptions) =>
      (await import('./show-path.ts')).showPath(from, to, options),
    );
}
