import { expect } from 'vitest';
import { hasFinished, inTown } from '../upkeep/town.ts';

export { atlas, GOLD, itemThat } from '../upkeep/town.ts';

/** A town with its people. The first bot is `name`; `market` is the operator's key. */
export async function atMarket({ market, ...setUp }) {
  const run = await inTown({ realm: { market }, ...setUp });
  const { simulation, play } = run;
  return {
    ...run,
    by: (name, kind) => run.deeds(kind).filter(({ bot }) => bot === name),
    bookOf: (name) => play.reread().book(name),
    async finishAs(name, activity = { type: 'errands' }, seconds = 600) {
      await run.run(0.5);
      play.order(name, { command: 'replace', activity });
      await run.run(0.5);
      expect(await run.run(seconds, () => hasFinished(simulation, name))).toBe(true);
      expect(run.violations).toEqual([]);
    },
  };
}
