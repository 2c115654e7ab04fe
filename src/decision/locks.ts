import type { Atlas } from '../atlas/atlas.ts';
import type { GameObject, Lock } from '../atlas/content.ts';
import { SKILL_OF_LOCK } from '../atlas/professions.ts';
import { Effect, type Spell } from '../atlas/spells.ts';
import type { Client } from '../client/client.ts';
import { hasTool, usableSlots } from '../client/inventory.ts';
import type { WorldView } from '../client/world-view.ts';
import { LockType } from '../protocol/constants/game-objects.ts';
import type { Guid } from '../protocol/guid.ts';
import { remembered } from '../runtime/remembered.ts';
import { skillIn } from './upkeep/owner.ts';

const LOCKPICKING = 633;

/** A spell to cast at the object, by a key if `item` is set; or with no `spell`, a plain click. */
export interface Opening {
  spell?: number;
  item?: Guid;
}

/** `bestRanks` is replaced whenever the character's spells change. */
const openersOf = remembered((atlas: Atlas) =>
  remembered((ranks: WorldView['bestRanks']) => {
    const byType = new Map<number, Spell>();
    for (const spell of [...ranks.values()].flatMap((id) => atlas.find('spells', id) ?? [])) {
      for (const { kind, misc } of spell.effects) if (kind === Effect.openLock) byType.set(misc, spell);
    }
    return byType;
  }),
);

function openingBy({ atlas, view }: Client, way: Lock['ways'][number]): Opening | undefined {
  if ('key' in way) {
    const key = usableSlots(view).find(({ item }) => item?.entry === way.key);
    const spell = atlas.find('items', way.key)?.use?.spell;
    return key && (spell ? { spell, item: key.guid } : {});
  }
  const spell = openersOf(atlas)(view.bestRanks).get(way.type);
  const skill = way.type === LockType.pick ? LOCKPICKING : SKILL_OF_LOCK[way.type];
  if (!spell || (skill && (skillIn(view, skill) ?? 0) < way.skill)) return undefined;
  return (spell.tools ?? []).every((tool) => hasTool(view, tool)) ? { spell: spell.id } : undefined;
}

/** How the character would open a kind of object now. Nothing if it lacks the key, the skill or the tool. */
export function openingOf(client: Client, { lock }: GameObject): Opening | undefined {
  const ways = (lock && client.atlas.find('locks', lock)?.ways) || [];
  for (const way of ways) {
    const opening = openingBy(client, way);
    if (opening) return opening;
  }
  return ways.length === 0 ? {} : undefined;
}
