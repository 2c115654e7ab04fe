import type { Command } from 'commander';
import { formatAddress } from '../runtime/link.ts';
import * as flags from './flags.ts';
import { violationLine } from './report-lines.ts';
import { stoppableBySignal } from './until-stopped.ts';
import { DEFAULT_BOTS, DEFAULT_SEED, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

interface RealmOptions extends WorldOptions {
  port: number;
  bots: number;
  level: number;
  seed: number;
}

async function runRealm(options: RealmOptions): Promise<void> {
  const runUntilStopped = stoppableBySignal();
  const [{ randomBytes }, { Realm }, { usualKits }, { TcpNetwork }] = await Promise.all([
    import('node:crypto'),
    import('../../harness/realm/realm.ts'),
    import('../../harness/sim/kits.ts'),
    import('../runtime/tcp-network.ts'),
  ]);
  const network = new TcpNetwork();
  // Anyone can log on, with a password equal to the account's name, so other machines must not reach it.
  const address = { host: flags.LOOPBACK, port: options.port };
  // A busy port is better found before a bake than after.
  (await network.listen(address)).close();

  const atlas = await openWorld(options, options.bots);
  const realm = await Realm.start({
    atlas,
    network,
    address,
    seed: options.seed,
    secrets: randomBytes,
    startLevel: options.level,
    kitFor: usualKits(atlas),
  });
  console.log(`botsys realm ready on ${formatAddress(realm.address)}`);
  let reported = 0;
  try {
    await runUntilStopped({
      frame(_, behindMs) {
        realm.frame(behindMs);
        for (; reported < realm.violations.length; reported++)
          console.error(violationLine(realm.violations[reported]));
        return false;
      },
    });
  } finally {
    realm.close();
  }
}

export function addRealmCommand(program: Command): void {
  withWorldOptions(program.command('realm'))
    .description('run the embedded realm alone, on TCP at 127.0.0.1')
    .option('--port <P>', 'the logon port; 0 picks one', flags.port, flags.LOGON_PORT)
    .option('--bots <N>', 'generate a world with room for this many', flags.botCount, DEFAULT_BOTS)
    .option('--level <L>', 'the level of new characters', flags.level, 1)
    .option('--seed <S>', "the seed of the realm's dice", flags.seed, DEFAULT_SEED)
    .action(runRealm);
}
