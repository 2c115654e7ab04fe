import { expect, test } from 'vitest';
import { scenario } from '../support/scenario.ts';

test.each([
  ['each time as it rises', 2, 1],
  ['after it has rested each time', 60, 0],
])(
  'at level 20, killed three times, %s: it takes the sickness only if camped',
  async (_, aliveSeconds, times) => {
    const play = await scenario({ level: 20 });
    for (let deaths = 0; deaths < 3; deaths++) {
      await play.run(aliveSeconds);
      play.stage.kill(play.name);
      await play.run(1);
      expect(await play.run(200, () => play.book().alive)).toBe(true);
    }
    expect([play.deeds('spiritHealer').length, play.violations]).toEqual([times, []]);
  },
);
