import { because, bestRank, chart, defineActivity, type Guid, goTo, isAvoided, orFail, z } from 'botsys';
import { bestow, hasGift } from './bestow.ts';

const FORTITUDE = 1243;

/** The Objective: walks up to one player, and buffs them. */
const visit = chart<{ subject: Guid; spell: number }>()
  .using({ goTo, bestow })
  .define({
    id: 'visit',
    withinMs: 60_000,
    initial: 'approaching',
    states: {
      approaching: {
        invoke: {
          src: 'goTo',
          input: ({ context: { bot, subject } }) => ({ bot, to: subject, rangeYards: 10, by: 'sight' }),
          onDone: orFail('giving'),
        },
      },
      giving: {
        invoke: {
          src: 'bestow',
          input: ({ context: { bot, subject, spell } }) => ({ bot, target: subject, spell }),
          onDone: orFail('done'),
        },
      },
    },
  });

export const bless = defineActivity({
  id: 'bless',
  description: 'Buffs every friendly player that it sees.',
  parameters: z.strictObject({ spell: z.int().min(1).default(FORTITUDE).describe('The id of any rank') }),
  objectives: { visit },
  next(bot, parameters) {
    const spell = bestRank(bot, parameters.spell)?.id;
    if (!spell) return { finished: 'it does not know that spell' };
    const { units, self } = bot.view;
    for (const { guid, entry, owner, health, factionTemplate } of units.values()) {
      const isPlayer = entry === 0 && owner === 0 && guid !== self.guid;
      const isFriend = bot.atlas.attitude(self.factionTemplate, factionTemplate) === 'friendly';
      if (!isPlayer || !isFriend || health === 0 || isAvoided(bot, 'visit', guid)) continue;
      if (!hasGift(bot, { target: guid, spell }))
        return because('a friend lacks the buff', { type: 'visit', subject: guid, spell });
    }
    return { type: 'wait' };
  },
});
