import type { Guid } from '../../protocol/guid.ts';
import type { Subject } from '../subject.ts';
import type { NameOf } from './sights.ts';

const FRESH_MS = 5000;

/** Names the players that are bots of the subject. A stranger has it look through them only now and then. */
export function botNames(subject: Subject): NameOf {
  let names = new Map<Guid, string>();
  let listedAtMs = Number.NEGATIVE_INFINITY;
  return (guid) => {
    if (!names.has(guid) && Math.abs(subject.nowMs - listedAtMs) > FRESH_MS) {
      names = new Map();
      for (const { client, name } of subject.bots.values()) names.set(client.view.self.guid, name);
      listedAtMs = subject.nowMs;
    }
    return names.get(guid);
  };
}
