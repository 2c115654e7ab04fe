import { once } from 'node:events';
import type { Command } from 'commander';
import { InputError } from '../runtime/input-error.ts';
import type { DecodedPacket } from './capture.ts';

async function viewOf(who: string, packets: AsyncIterable<DecodedPacket>): Promise<unknown> {
  const { Observer } = await import('../client/observer.ts');
  const observer = new Observer();
  const clients = new Set<string>();
  for await (const packet of packets) {
    clients.add(String(packet.client));
    if (String(packet.client) !== who || 'error' in packet) continue;
    observer.observe(packet.name, packet.fields, packet.t ?? 0);
  }
  if (clients.has(who)) return observer.describe();
  throw new InputError(`the capture has no client ${who}; it has ${[...clients].join(', ') || 'no packets'}`);
}

async function runDecode(files: string[], { view }: { view?: string }): Promise<void> {
  const { decodeCaptures, toJson } = await import('./capture.ts');
  const packets = decodeCaptures(files);
  for await (const value of view === undefined ? packets : [await viewOf(view, packets)]) {
    if (!process.stdout.write(`${toJson(value)}\n`)) await once(process.stdout, 'drain');
  }
}

export function addDecodeCommand(program: Command): void {
  program
    .command('decode')
    .description('decode a packet capture, a JSON line a packet')
    .argument('<FILE...>', 'captures in JSON Lines, read in order; - is standard input')
    .option('--view <WHO>', "print that client's final world view instead")
    .action(runDecode);
}
