import type { Item } from '../../atlas/content.ts';
import { Effect } from '../../atlas/spells.ts';
import { carriedSlots, ownSlots, type Slot } from '../../client/inventory.ts';
import { InventorySlot, OWN_SLOTS_BAG } from '../../protocol/constants/items.ts';
import { commands } from '../console/commands.ts';
import type { Visit } from '../visit.ts';
import type { Subject } from './journeys.ts';
import { Mailbox } from './mailbox.ts';
import { chooseUpgrades, type Wearer } from './outfit.ts';
import { Setback } from './setback.ts';

const wornSlots = ({ client }: Visit): Slot[] => ownSlots(client.view, 0, InventorySlot.firstBag);

const carried = ({ client }: Visit, { id }: Item): Slot | undefined =>
  carriedSlots(client.view).find(({ item }) => item?.entry === id);

/** From its spells: CMaNGOS does not repeat SMSG_SET_PROFICIENCY to a character that was still in the world. */
function proficienciesOf({ client }: Visit): Wearer['proficiencies'] {
  const masks = new Map<number, number>();
  for (const id of client.view.spells) {
    const { effects = [], equipment } = client.atlas.find('spells', id) ?? {};
    if (equipment && effects.some(({ kind }) => kind === Effect.proficiency)) {
      masks.set(equipment.class, (masks.get(equipment.class) ?? 0) | equipment.subclasses);
    }
  }
  return masks;
}

async function putOn(visit: Visit, item: Item, toSlot: number): Promise<boolean> {
  const from = await visit.until(() => carried(visit, item));
  if (!from) return false;
  visit.client.send('CMSG_SWAP_ITEM', { toBag: OWN_SLOTS_BAG, toSlot, bag: from.bag, slot: from.slot });
  return (await visit.until(() => wornSlots(visit)[toSlot].item?.entry === item.id)) ?? false;
}

/**
 * No console can equip an item, so each is mailed, taken and put on. What it replaces goes into the bags.
 * What an earlier run left in the bags or the mailbox is not sent again.
 */
export async function dress(
  subject: Subject,
  who: Pick<Wearer, 'race' | 'class'>,
  items: Item[],
): Promise<string> {
  const { visit, name } = subject;
  const { atlas, view } = visit.client;
  const upgrades = chooseUpgrades(items, {
    ...who,
    level: view.self.level,
    proficiencies: proficienciesOf(visit),
    worn: wornSlots(visit).map(({ item }) => item && atlas.find('items', item.entry)),
  });
  if (upgrades.length === 0) return 'no better gear';

  const mailbox = await Mailbox.reach(subject);
  const waiting = new Set((await mailbox.letters()).map(({ attachment }) => attachment.item));
  const lacking = upgrades.filter(({ item }) => !carried(visit, item) && !waiting.has(item.id));
  await mailbox.order(lacking.map(({ item }) => commands.sendItem(name, item.id)));
  const letters = await mailbox.letters();
  const faults: string[] = [];
  for (const { slot, item } of upgrades) {
    const letter = letters.find(({ attachment }) => attachment.item === item.id);
    if (!carried(visit, item) && !(letter && (await mailbox.take(letter)))) {
      faults.push(letter ? `no room in the bags for ${item.name}` : `${item.name} did not come`);
    } else if (!(await putOn(visit, item, slot))) faults.push(`could not put on ${item.name}`);
  }
  const done = `put on ${upgrades.length - faults.length} items`;
  if (faults.length > 0) throw new Setback([done, ...faults].join('; '));
  return done;
}
