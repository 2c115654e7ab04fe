import { type Command, Option } from 'commander';
import { GEAR_QUALITIES } from '../operator/provision/wishes.ts';
import * as flags from './flags.ts';
import type { ProvisionFlags } from './provisioning.ts';
import { withRealmOptions } from './realm-options.ts';

export function addProvisionCommand(program: Command): void {
  withRealmOptions(program.command('provision'))
    .description("set bots' level, spells, gear and place through your emulator's console, or retire them")
    .argument('[NAME...]', 'characters or accounts of the roster (default: all of it)')
    .option('--bots <N>', 'only the first N of the roster', flags.botCount)
    .option('--class <C>', 'only those of this class', flags.className)
    .option(
      '--level <L>',
      'raise them to this level, with its spells, talents and kit, in a town that suits it',
      flags.level,
    )
    .option('--allow-lower', 'also lower a character that is above the level')
    .option('--spells', "spend talent points, and buy the class's lessons and weapon skills")
    .option('--no-spells', 'leave their spells alone')
    .option(
      '--gear <QUALITY>',
      `give a kit, with gear no better than ${GEAR_QUALITIES.join(', ')} (default with a level: uncommon)`,
      flags.oneOf(GEAR_QUALITIES),
    )
    .option('--place <NAME>', "leave them at this place of the server's game_tele table")
    .addOption(
      new Option('--retire', 'delete the accounts that botsys made, with their characters').conflicts([
        'level',
        'spells',
        'gear',
        'place',
      ]),
    )
    .option('--yes', 'confirm --retire, which cannot be undone')
    .option('--dry-run', 'only show what would be done')
    .action(async (names: string[], given: ProvisionFlags) => {
      const { runProvision } = await import('./provisioning.ts');
      await runProvision(names, given);
    });
}
