import { choosePrey, defineActivity, hunt, nextLooseEnd, nextUpkeep, purseOf, routine, z } from 'botsys';

export const earn = defineActivity({
  id: 'earn',
  description: 'Hunts what it sees until it has so much money.',
  parameters: z.strictObject({ copper: z.int().min(1).default(100) }),
  objectives: { hunt, ...routine },
  isWork: true,
  next(bot, { copper }) {
    if (purseOf(bot.view) >= copper) return 'finished';
    // Looting, resting, buffs, bags and trips to town, as the built-in Activities do them.
    const chore = nextLooseEnd(bot) ?? nextUpkeep(bot);
    if (chore) return chore;
    const prey = choosePrey(bot);
    return prey ? { type: 'hunt', subject: prey.guid } : { type: 'wait' };
  },
});
