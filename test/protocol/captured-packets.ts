import { readdirSync, readFileSync } from 'node:fs';
import { clientMessagesByOpcode, serverMessagesByOpcode } from '../../src/protocol/messages.ts';
import { emulatorFile } from '../support/emulator-files.ts';

export const SERVERS = ['cmangos', 'vmangos'];

export const fromHex = (hex) => new Uint8Array(Buffer.from(hex, 'hex'));
export const toHex = (bytes) => Buffer.from(bytes).toString('hex');

export const readJson = (...path) => JSON.parse(readFileSync(emulatorFile(...path), 'utf8'));

/** Every world packet recorded from one server, with its body and its declared type. */
export function capturedPackets(server) {
  return readdirSync(emulatorFile('captures', server))
    .filter((file) => file.endsWith('.jsonl') && file !== '00-logon.jsonl')
    .flatMap((file) =>
      readFileSync(emulatorFile('captures', server, file), 'utf8')
        .trim()
        .split('\n')
        .map((line) => {
          const packet = JSON.parse(line);
          const types = packet.dir === 'S' ? serverMessagesByOpcode : clientMessagesByOpcode;
          return { ...packet, file, body: fromHex(packet.hex), type: types.get(packet.opcode) };
        }),
    );
}
