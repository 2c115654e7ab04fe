import { expect } from 'vitest';
import { ClassId } from '../../../src/atlas/classes.ts';

const UNUSED_ENTRY = 8_000_000;

export const queries = {
  async 'a name, a creature and the starting items are described as the atlas has them'({
    scout,
    atlas,
    join,
  }) {
    const { template } = scout.resident('creature', ({ attitude }) => attitude === 'neutral');
    const asker = await join('mage');
    expect(
      await asker.ask('CMSG_NAME_QUERY', { guid: asker.guid }, 'SMSG_NAME_QUERY_RESPONSE'),
    ).toMatchObject({ name: asker.name, race: scout.race, class: ClassId.mage });
    const creature = await asker.ask(
      'CMSG_CREATURE_QUERY',
      { entry: template.id, guid: 0 },
      'SMSG_CREATURE_QUERY_RESPONSE',
    );
    expect(creature.template).toMatchObject({
      name: template.name,
      type: template.type,
      rank: template.rank,
    });
    for (const { id } of scout.origin('mage').items) {
      const { name, quality, inventoryType, stackSize, sellCopper, use } = atlas.find('items', id);
      const answer = await asker.ask(
        'CMSG_ITEM_QUERY_SINGLE',
        { entry: id, guid: 0 },
        'SMSG_ITEM_QUERY_SINGLE_RESPONSE',
      );
      expect(answer.template).toMatchObject({
        name,
        quality,
        inventoryType,
        stackSize,
        sellPrice: sellCopper,
      });
      expect(answer.template.spells[use?.slot ?? 0].spell).toBe(use?.spell ?? 0);
    }
  },

  async 'an unknown id comes back with its top bit set'({ join }) {
    const asker = await join('mage');
    for (const kind of ['CREATURE_QUERY', 'GAMEOBJECT_QUERY', 'ITEM_QUERY_SINGLE']) {
      const { entry, template } = await asker.ask(
        `CMSG_${kind}`,
        { entry: UNUSED_ENTRY, guid: 0 },
        `SMSG_${kind}_RESPONSE`,
      );
      expect([entry, template], kind).toEqual([UNUSED_ENTRY + 2 ** 31, undefined]);
    }
  },
};
