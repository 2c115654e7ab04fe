import { isAimedAtEnemy, type Spell } from '../src/atlas/spells.ts';
import type { Cast } from '../src/client/actions.ts';
import type { Client } from '../src/client/client.ts';
import { bestRank, readyAtMs } from '../src/client/spellbook.ts';
import { hasAura } from '../src/client/units.ts';
import type { Unit } from '../src/client/world-view.ts';
import type { Line } from './profile.ts';

/** A line that is this close to ready is waited for, rather than passed over. */
const WORTH_WAITING_MS = 1500;

export interface Choice extends Cast {
  readyAtMs: number;
}

/** The first line of a list that applies and can be cast now or in a moment. Range is the caller's matter. */
export function choose(lines: readonly Line[], client: Client, enemy?: Unit): Choice | undefined {
  for (const line of lines) {
    const spell = bestRank(client, line.spell);
    if (!spell) continue;
    const target = isAimedAtEnemy(spell) ? enemy : client.view.self;
    const atMs = readyAtMs(client, spell);
    if (!target || atMs > client.nowMs + WORTH_WAITING_MS) continue;
    if (line.keepUp && hasAura(client, target, line.spell)) continue;
    if (line.when && !line.when(client, enemy)) continue;
    return { spell: spell.id, target: target.guid, readyAtMs: atMs };
  }
  return undefined;
}

export const knownSpells = (lines: readonly Line[], client: Client): Spell[] =>
  lines.flatMap((line) => bestRank(client, line.spell) ?? []);
