import type { Guid } from '../protocol/guid.ts';
import type { Client } from './client.ts';
import { type Chat, chatOf } from './observe/chat.ts';
import { memberOf } from './observe/group.ts';
import type { WorldView } from './world-view.ts';

/** CMaNGOS drops a request that comes within 5 s of the last. */
const BETWEEN_REQUESTS_MS = 6000;
const EVERY = 0xffffffff;

export const nameOf = (view: WorldView, guid: Guid): string | undefined =>
  memberOf(view, guid)?.name ?? view.dealings.names?.get(guid);

export const askName = (client: Client, guid: Guid): void => client.send('CMSG_NAME_QUERY', { guid });

/** What the server last said of a player, anywhere in the world. It is asked again as often as it allows. */
export function lookUp(client: Client, name: string): Chat['who'][number] | undefined {
  const chat = chatOf(client.view);
  if (client.nowMs >= chat.whoAskedAtMs + BETWEEN_REQUESTS_MS) {
    chat.whoAskedAtMs = client.nowMs;
    const anybody = { minLevel: 0, maxLevel: 100, raceMask: EVERY, classMask: EVERY };
    client.send('CMSG_WHO', { name, guild: '', zones: [], words: [], ...anybody });
  }
  return chat.who.find((player) => player.name.toLowerCase() === name.toLowerCase());
}
