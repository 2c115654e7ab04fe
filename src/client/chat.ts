import { teamOf } from '../atlas/classes.ts';
import { UnitField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import type { WorldView } from './world-view.ts';

/** The servers take no line in the universal tongue from a player. */
const LANGUAGE = { alliance: 7, horde: 1 };
/** CMaNGOS drops the connection of whoever sends more. */
export const MAX_LINE_BYTES = 255;

export type Channel = 'say' | 'yell' | 'whisper' | 'party' | 'raid' | 'guild';

export const ownTeam = ({ fields }: WorldView) => teamOf(fields[UnitField.bytes0] & 0xff);

/** Sends a line as it is; `type` is a `ChatType`. A bot speaks through `say`, which makes a line safe first. */
export function speak(client: Client, line: { type: number; text: string; to?: string }): void {
  client.send('CMSG_MESSAGECHAT', { language: LANGUAGE[ownTeam(client.view)], ...line });
}
