import type { Command } from 'commander';
import * as flags from '../flags.ts';

interface LinkOptions {
  who?: string;
  name: string;
  from?: number;
  to?: number;
  bothWays?: boolean;
}

async function runLink(files: string[], { who, name, from, to, bothWays }: LinkOptions): Promise<void> {
  const [{ readTracks, trackOf, walkIn }, { Document }] = await Promise.all([
    import('./tracks.ts'),
    import('yaml'),
  ]);
  const { map, points } = walkIn(trackOf(await readTracks(files), who), from, to);
  const document = new Document();
  const rows = points.map(({ x, y, z }) =>
    document.createNode(
      [x, y, z].map((yards) => Number(yards.toFixed(2))),
      { flow: true },
    ),
  );
  document.contents = document.createNode([{ name, map, bothWays, points: rows }]);
  process.stdout.write(document.toString({ flowCollectionPadding: false }));
}

export function addLinkCommand(program: Command): void {
  program
    .command('link')
    .description("print a character's walk as a link, to be added to a file that the config's links names")
    .argument('<FILE...>', 'recordings, or captures in JSON Lines, read in order; - is standard input')
    .option('--who <WHO>', 'a client of the file, or a player that one saw, by name or character number')
    .option('--from <TIME>', 'since the first packet, such as 90s', (text) =>
      /^0s?$/.test(text) ? 0 : flags.durationSeconds(text),
    )
    .option('--to <TIME>', 'likewise', flags.durationSeconds)
    .option('--name <NAME>', 'what botsys path calls it', 'recorded walk')
    .option('--both-ways', 'it can be walked back too')
    .action(runLink);
}
