import { describe, onTestFinished } from 'vitest';
import { Play } from '../../harness/sim/scenario/play.ts';
import { emptied } from '../../harness/sim/scenario/scenery.ts';
import { Script } from '../../harness/sim/scenario/script.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { distance, pointOf, stepFrom } from '../../src/atlas/space.ts';
import { testWorld, zoneLayout } from './worlds.ts';

const SEEDS = (process.env.SCENARIO_SEEDS ?? '1,2,3').split(',').map(Number);
const HUMAN_CLASSES = ['warrior', 'paladin', 'rogue', 'priest', 'mage', 'warlock'];
const worlds = new Map();

/** Runs a group of scenarios in several worlds. */
export const onEachSeed = (title, scenarios) => describe.each(SEEDS)(`${title}, seed %i`, scenarios);

export async function landmarksOf(seed) {
  if (!worlds.has(seed)) worlds.set(seed, { atlas: emptied(await testWorld(seed)), at: zoneLayout(seed) });
  return worlds.get(seed).at;
}

/**
 * One idle bot, logged in, in a generated zone that is empty but for its spirit healer. The bot is described as in
 * a scenario's `party`, as are any `others`. `world` is another atlas to play in, and `alter` returns the atlas's tables to replace. With `scripted`, the humans take their `steps`. Everything that it offers for checking
 * comes from the realm, except `failures`, which is what the bot reports to an operator.
 */
export async function scenario({
  seed = 1,
  world,
  alter,
  encounters,
  obstacles,
  others = [],
  humans,
  grouped,
  talk,
  scripted,
  atEnd = onTestFinished,
  realm,
  ...bot
} = {}) {
  const at = world ? undefined : await landmarksOf(seed);
  const atlas = world ?? worlds.get(seed).atlas;
  const altered = alter ? atlas.altered({ content: alter(atlas) }) : atlas;
  const play = await Play.prepare(
    {
      party: [
        {
          class: 'warrior',
          race: bot.class && !HUMAN_CLASSES.includes(bot.class) ? undefined : 'human',
          ...bot,
        },
        ...others,
      ],
      humans,
      grouped,
      talk,
      obstacles,
    },
    { atlas: encounters ? altered.withAdditions({ encounters }) : altered, worldSeed: seed },
  );
  const { name } = play.plan.bots[0].entry;
  const deeds = [];
  const failures = [];
  const notices = [];
  const simulation = await Simulation.start({
    ...play.optionsWith({
      seed,
      onDeed: (deed) => deeds.push(deed),
      onFailure: (_, failure) => failures.push(failure),
      onNotice: (notice) => notices.push(notice),
    }),
    ...realm,
  });
  atEnd(() => simulation.close());
  await play.begin(simulation);
  const scripts = scripted ? play.humans.map((human, i) => new Script(play, human, play.plan.humans[i])) : [];
  const place = () => play.stage.placeOf(name);
  const assign = (activity) => play.order(name, { command: 'replace', activity });
  return {
    name,
    at,
    atlas: play.atlas,
    play,
    simulation,
    stage: play.stage,
    violations: simulation.realm.violations,
    failures,
    notices,
    place,
    run: (seconds, isDone) =>
      play.run(seconds, () => {
        for (const script of scripts) script.frame();
        return isDone?.();
      }),
    book: () => play.reread().book(name),
    deeds: (kind) => deeds.filter((deed) => deed.kind === kind),
    assign,
    sendTo: (point) => assign({ type: 'idle', at: pointOf(point) }),
    yardsFrom: (point) => distance(place(), point),
    /** On the ground, that far from a point. */
    beside(point, facing, yards) {
      const { x, y } = stepFrom(point, facing, yards);
      return play.locate({ x, y });
    },
  };
}
