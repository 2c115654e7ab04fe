import { defineCommand } from 'botsys';

export const where = defineCommand({
  words: ['gps', 'where exactly'],
  does: 'Tells its coordinates',
  run({ mind }) {
    const { map, self } = mind.client.view;
    return `Map ${map}, at ${Math.round(self.x)}, ${Math.round(self.y)}.`;
  },
});
