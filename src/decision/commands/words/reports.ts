import { distance } from '../../../atlas/space.ts';
import { freeSlots, purseOf, slotsFor } from '../../../client/inventory.ts';
import { healthShare, manaShare, yardsTo } from '../../../client/units.ts';
import { PlayerField } from '../../../protocol/update-fields.ts';
import { zoneAt } from '../../../travel/zones.ts';
import { roleOf } from '../../party/briefing.ts';
import { Belongings } from '../../upkeep/belongings.ts';
import { sumOf } from '../../upkeep/scores.ts';
import type { Command } from '../command.ts';
import { moneyOf, tallyOf } from '../links.ts';
import { activeSpellsOf, titleOf } from './fighting.ts';

const MOST_SIGHTS = 15;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const REPORTS: Command[] = [
  {
    words: ['stats'],
    does: 'Tells its money, bag space, durability, experience, health and mana',
    isHarmless: true,
    run({ mind }) {
      const { client } = mind;
      const { fields, self } = client.view;
      const gear = new Belongings(mind).worn.filter((thing) => thing !== undefined);
      const most = sumOf(gear, ({ item }) => item.durability ?? 0);
      return `Stats: ${[
        moneyOf(purseOf(client.view)),
        `${freeSlots(client)}/${slotsFor(client).length} slots free`,
        `${percent(most ? sumOf(gear, ({ durability }) => durability) / most : 1)} durability`,
        `${percent(fields[PlayerField.experience] / (fields[PlayerField.nextLevelExperience] || 1))} XP`,
        `${percent(healthShare(self))} health`,
        ...(self.maxMana > 0 ? [`${percent(manaShare(self))} mana`] : []),
      ].join(', ')}`;
    },
  },
  {
    words: ['items', 'inv', 'c'],
    does: 'Lists what is in its bags',
    isHarmless: true,
    run: ({ mind }) => `Items: ${tallyOf(new Belongings(mind).carried)}`,
  },
  {
    words: ['spells'],
    does: 'Lists what it can cast',
    isHarmless: true,
    run: ({ mind }) =>
      `Spells: ${[...new Set(activeSpellsOf(mind.client).map(({ name }) => name))].sort().join(', ')}`,
  },
  {
    words: ['los'],
    does: 'Lists the nearest creatures and objects',
    isHarmless: true,
    run({ mind: { client } }) {
      const { atlas, view } = client;
      const units = [...view.units.values()].map((unit) => ({
        name: titleOf(client, unit),
        yards: yardsTo(client, unit),
      }));
      const objects = [...view.objects.values()].map((object) => ({
        name: atlas.find('gameObjects', object.entry)?.name,
        yards: distance(view.self, object),
      }));
      const sights = [...units, ...objects]
        .filter(({ name }) => name)
        .sort((a, b) => a.yards - b.yards)
        .slice(0, MOST_SIGHTS)
        .map(({ name, yards }) => `${name} (${Math.round(yards)} yd)`);
      return `In sight: ${sights.join(', ') || 'nothing'}`;
    },
  },
  {
    words: ['who'],
    does: 'Tells its level, spec, role and zone',
    isHarmless: true,
    run({ mind }) {
      const { atlas, view, mover } = mind.client;
      const { spec, class: className } = mind.profile;
      const zone = zoneAt(atlas, mover.place())?.name;
      return `Level ${view.self.level} ${spec} ${className}, ${roleOf(mind)}${zone ? `, in ${zone}` : ''}`;
    },
  },
];
