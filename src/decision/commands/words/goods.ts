import { NpcFlag } from '../../../protocol/constants/objects.ts';
import type { Guid } from '../../../protocol/guid.ts';
import { type Belonging, Belongings } from '../../upkeep/belongings.ts';
import { Quality } from '../../upkeep/goods.ts';
import { takesAsPupil } from '../../upkeep/lessons.ts';
import { ownerOf } from '../../upkeep/owner.ts';
import {
  type Call,
  type Command,
  ifAddressed,
  mayOrder,
  NOT_YOURS,
  notUnderstood,
  selectionOf,
  sendOnErrand,
} from '../command.ts';
import type { Job } from '../errand.ts';
import { linkTo, meantBy } from '../links.ts';
import { orderCast } from './fighting.ts';
import { tradesmanFor } from './neighbours.ts';

const NO_ITEM = 'I have no such item.';
const TRADES = { vendor: 'vendor', repairer: 'smith', banker: 'banker', innkeeper: 'innkeeper' } as const;

const guidsOf = (things: Belonging[]): Guid[] => things.map(({ guid }) => guid);

/** Every stack of what the speaker has named. */
function thingsNamed({ mind, text }: Call, where: 'carried' | 'worn'): Belonging[] {
  const things = new Belongings(mind)[where].flatMap((thing) => thing ?? []);
  return meantBy(text, 'item', things, ({ item }) => item);
}

const oneOfEach = (things: Belonging[]): Belonging[] =>
  things.filter((thing) => things.find(({ item }) => item === thing.item) === thing);

function withThings(call: Call, things: Belonging[], kind: 'equip' | 'unequip' | 'destroy') {
  return things.length > 0
    ? sendOnErrand(call, { kind, items: guidsOf(things) })
    : notUnderstood(call, NO_ITEM);
}

function visit(call: Call, trade: keyof typeof TRADES, jobWith: (npc: Guid) => Job): string | undefined {
  const npc = tradesmanFor(call, ({ npcFlags }) => npcFlags & NpcFlag[trade])?.guid;
  return npc ? sendOnErrand(call, jobWith(npc)) : `There is no ${TRADES[trade]} near me.`;
}

function train(call: Call, kind: 'listLessons' | 'learn'): string | undefined {
  const { atlas } = call.mind.client;
  const owner = ownerOf(call.mind);
  const npc = tradesmanFor(call, (unit) => {
    const trainer = atlas.find('trainers', unit.entry);
    return (
      trainer && (trainer.kind === 'class' || unit === selectionOf(call)) && takesAsPupil(owner, trainer)
    );
  })?.guid;
  return npc ? sendOnErrand(call, { kind, npc }) : 'There is no trainer of mine near me.';
}

export const GOODS: Command[] = [
  {
    words: ['e', 'equip'],
    takes: 'ITEM',
    does: 'Puts it on, and keeps it on',
    isFor: 'owner',
    run: (call) => withThings(call, oneOfEach(thingsNamed(call, 'carried')), 'equip'),
  },
  {
    words: ['ue', 'unequip'],
    takes: 'ITEM',
    does: 'Takes it off, and leaves it off',
    isFor: 'owner',
    run: (call) => withThings(call, thingsNamed(call, 'worn'), 'unequip'),
  },
  {
    words: ['u', 'use'],
    takes: 'ITEM',
    does: 'Uses it, from its bags',
    isFor: 'owner',
    run(call) {
      const [thing] = thingsNamed(call, 'carried');
      if (!thing) return notUnderstood(call, NO_ITEM);
      const spell = call.mind.client.atlas.find('spells', thing.item.use?.spell ?? 0);
      return spell ? orderCast(call, spell, undefined, thing.guid) : `I cannot use ${linkTo(thing.item)}.`;
    },
  },
  {
    words: ['s', 'sell'],
    takes: 'ITEM|*',
    does: 'Sells all that it carries of it, or all its greys',
    isFor: 'owner',
    run(call) {
      const isGreys = /^(\*|gr[ae]y)$/i.test(call.text);
      if (!isGreys && !mayOrder(call.mind, call.by, 'trusted')) return ifAddressed(call, NOT_YOURS);
      const things = isGreys
        ? new Belongings(call.mind).carried.filter(
            ({ item }) => item.quality === Quality.poor && item.sellCopper > 0,
          )
        : thingsNamed(call, 'carried');
      if (things.length === 0) return ifAddressed(call, isGreys ? 'I have no greys.' : NO_ITEM);
      return visit(call, 'vendor', (npc) => ({ kind: 'sell', npc, items: guidsOf(things) }));
    },
  },
  {
    words: ['b', 'buy'],
    takes: 'ITEM',
    does: 'Buys one lot',
    isFor: 'trusted',
    run(call) {
      const { atlas } = call.mind.client;
      const vendor = tradesmanFor(call, ({ entry }) => {
        const wares = atlas
          .find('vendors', entry)
          ?.wares.flatMap(({ item }) => atlas.find('items', item) ?? []);
        return meantBy(call.text, 'item', wares ?? [], (item) => item).length;
      });
      if (!vendor) return notUnderstood(call, 'Nobody near me sells that.');
      return sendOnErrand(call, { kind: 'buy', npc: vendor.guid, named: call.text });
    },
  },
  {
    words: ['destroy'],
    takes: 'ITEM',
    does: 'Destroys all that it carries of it',
    isFor: 'trusted',
    run: (call) => withThings(call, thingsNamed(call, 'carried'), 'destroy'),
  },
  {
    words: ['bank'],
    takes: '[ITEM|-ITEM]',
    does: 'Puts it in the bank, takes it out, or lists what is there',
    isFor: 'owner',
    run(call) {
      const { text } = call;
      if (text === '' || text === '?') return visit(call, 'banker', (npc) => ({ kind: 'listBank', npc }));
      if (text[0] === '-')
        return visit(call, 'banker', (npc) => ({ kind: 'withdraw', npc, named: text.slice(1) }));
      const items = guidsOf(thingsNamed(call, 'carried'));
      if (items.length === 0) return notUnderstood(call, NO_ITEM);
      return visit(call, 'banker', (npc) => ({ kind: 'deposit', npc, items }));
    },
  },
  {
    words: ['repair'],
    does: 'Has its gear repaired',
    run: (call) => visit(call, 'repairer', (npc) => ({ kind: 'repair', npc })),
  },
  {
    words: ['trainer'],
    does: 'Lists what its trainer can teach it now',
    isHarmless: true,
    run: (call) => train(call, 'listLessons'),
  },
  {
    words: ['trainer learn'],
    does: 'Learns all of that which it can pay for',
    isFor: 'owner',
    run: (call) => train(call, 'learn'),
  },
  {
    words: ['home'],
    does: 'Makes the inn its home',
    isFor: 'owner',
    run: (call) => visit(call, 'innkeeper', (npc) => ({ kind: 'bind', npc })),
  },
];
