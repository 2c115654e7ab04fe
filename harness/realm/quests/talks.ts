import type { GossipOption, ItemCount } from '../../../src/atlas/content.ts';
import { refuseItem, store, storeError } from '../characters/inventory.ts';
import type { Creature } from '../entities/creature.ts';
import type { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import { count, happen } from './credit.ts';

function handOver(player: Player, gift: ItemCount): void {
  const item = player.world.atlas.find('items', gift.id);
  const error = item && storeError(player, item, gift.count);
  if (error) refuseItem(player, error);
  else if (item) store(player, item, gift.count, 'given');
}

/** What the script behind a gossip option does. */
export function creditOption(
  player: Player,
  { guid, template }: Creature | GameObject,
  option: GossipOption,
): void {
  const { closes, completes, credits, gives } = option;
  if (closes) count(player, { kind: 'creature', id: template.id, guid });
  if (credits) count(player, { kind: 'creature', id: credits, guid });
  if (completes) happen(player, completes);
  if (gives) handOver(player, gives);
}

/** A talk that has no options is over with the greeting. */
export function creditGreeting(player: Player, { guid, template }: Creature): void {
  for (const { quest, items } of player.journal.unfinished) {
    for (const goal of quest.objectives) {
      const talk = goal.kind === 'talk' ? goal : 'talk' in goal ? goal.talk : undefined;
      if (talk?.creature !== template.id || talk.options.length > 0) continue;
      if (goal.kind === 'talk') happen(player, quest.id);
      else if (goal.kind === 'creature') count(player, { kind: 'creature', id: goal.id, guid });
      else if (goal.kind === 'item' && (items.get(goal.id) ?? 0) < goal.count)
        handOver(player, { id: goal.id, count: 1 });
    }
  }
}
