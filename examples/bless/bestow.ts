import {
  type Bot,
  cast,
  chart,
  Fact,
  fail,
  type Guid,
  hasAura,
  orFail,
  type Signal,
  select,
  within,
} from 'botsys';

export interface Gift {
  target: Guid;
  spell: number;
}

export function hasGift(bot: Bot, { target, spell }: Gift): boolean {
  const unit = bot.view.units.get(target);
  return unit !== undefined && hasAura(bot, unit, spell);
}

/** Casts a buff on somebody in range, and sees it take. */
export const bestow = chart<Gift, Signal<'taken'>>()
  .using({ cast })
  .define({
    id: 'bestow',
    withinMs: 15_000,
    initial: 'casting',
    states: {
      casting: {
        invoke: {
          src: 'cast',
          input: ({ context: { bot, target, spell } }) => ({ bot, target, spell }),
          onDone: orFail('watching'),
        },
      },
      watching: {
        entry: [within(3000), ({ context: { bot, target } }) => select(bot.client, target)],
        meta: { facts: Fact.target, check: (context) => hasGift(context.bot, context) && 'taken' },
        on: { taken: 'done', overdue: fail('no_effect') },
      },
    },
  });
