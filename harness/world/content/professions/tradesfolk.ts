import type { Content, Item } from '../../../../src/atlas/content.ts';
import { PROFESSION_NAMES } from '../../../../src/atlas/professions.ts';
import { NpcFlag } from '../../../../src/protocol/constants/objects.ts';
import { waresOf } from '../shops.ts';
import { servant } from '../townsfolk.ts';
import { curriculumOf } from './curricula.ts';
import { SCARCE_SUPPLIES, SUPPLIES } from './materials.ts';

const FIRST_ID = 300_000;
const SUPPLIER = FIRST_ID + PROFESSION_NAMES.length;
const BOOKSELLER = SUPPLIER + 1;

export const CURRICULA = PROFESSION_NAMES.map(curriculumOf);
export const BOOKS: Item[] = CURRICULA.flatMap(({ books }) => books);

/** Every town has them all. They serve both teams. */
export const TRADESFOLK: Pick<Content, 'creatures' | 'trainers' | 'vendors'> = {
  creatures: [
    ...CURRICULA.map(({ skills: [{ name }] }, i) =>
      servant(FIRST_ID + i, `Teacher of ${name}`, NpcFlag.gossip | NpcFlag.trainer),
    ),
    servant(SUPPLIER, 'Chandler', NpcFlag.vendor),
    servant(BOOKSELLER, 'Stationer', NpcFlag.vendor),
  ],
  trainers: CURRICULA.map(({ offers }, i) => ({ id: FIRST_ID + i, kind: 'profession', offers })),
  vendors: [
    {
      id: SUPPLIER,
      wares: [
        ...waresOf(Object.values(SUPPLIES)),
        ...waresOf(Object.values(SCARCE_SUPPLIES), { stock: 4, restockSeconds: 7200 }),
      ],
    },
    { id: BOOKSELLER, wares: waresOf(BOOKS) },
  ],
};
