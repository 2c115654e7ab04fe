import { once } from 'node:events';
import type { Command } from 'commander';

async function runDecode(files: string[], { view }: { view?: string }): Promise<void> {
  const { decodePacket, finalView, readCaptures } = await import('./capture.ts');
  const { toJson } = await import('../protocol/describe.ts');
  if (view !== undefined) return console.log(toJson(await finalView(view, readCaptures(files))));
  for await (const packet of readCaptures(files)) {
    if (!process.stdout.write(`${toJson(decodePacket(packet))}\n`)) await once(process.stdout, 'drain');
  }
}

export function addDecodeCommand(program: Command): void {
  program
    .command('decode')
    .description('decode a recording or a packet capture, a JSON line a packet')
    .argument('<FILE...>', 'recordings, or captures in JSON Lines, read in order; - is standard input')
    .option('--view <WHO>', "print that client's final world view instead")
    .action(runDecode);
}
