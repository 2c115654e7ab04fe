import { teamOf } from '../atlas/classes.ts';
import { UnitField } from '../protocol/update-fields.ts';
import type { Client } from './client.ts';
import type { WorldView } from './world-view.ts';

/** The servers take no line in the universal tongue from a player. */
const LANGUAGE = { alliance: 7, horde: 1 };

export const ownTeam = ({ fields }: WorldView) => teamOf(fields[UnitField.bytes0] & 0xff);

/** `type` is a `ChatType`. */
export function speak(client: Client, line: { type: number; text: string; to?: string }): void {
  client.send('CMSG_MESSAGECHAT', { language: LANGUAGE[ownTeam(client.view)], ...line });
}
