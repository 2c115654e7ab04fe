import { expect, onTestFinished, test } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { PROFESSION_NAMES } from '../../src/atlas/professions.ts';
import { activityOf } from '../../src/decision/professions/calling.ts';
import { wholeWorld } from '../support/worlds.ts';
import { hasFinished, SEED } from '../upkeep/town.ts';

// TRADES=all, or a list of professions, raises each to 75 with a new character, alone in the whole world.
const asked = process.env.TRADES;
const NAMES = asked === 'all' ? PROFESSION_NAMES : (asked?.split(',') ?? []);
const SKILL = 75;
const MOST_HOURS = 16;
const CLASSES = {
  herbalism: 'druid',
  mining: 'warrior',
  skinning: 'rogue',
  fishing: 'priest',
  cooking: 'hunter',
  'first-aid': 'paladin',
  alchemy: 'shaman',
  blacksmithing: 'paladin',
  leatherworking: 'rogue',
  tailoring: 'mage',
  engineering: 'hunter',
  enchanting: 'warlock',
};

test.skipIf(!asked).each(asked ? NAMES : ['each profession'])(
  `%s goes from nothing to ${SKILL}`,
  { timeout: 1_800_000 },
  async (profession) => {
    const atlas = await wholeWorld(SEED);
    const roster = generateRoster({
      atlas,
      activity: { type: 'idle' },
      seed: SEED,
      bots: 1,
      class: CLASSES[profession],
    });
    const [{ name }] = roster;
    const simulation = await Simulation.start({ atlas, roster, seed: SEED });
    onTestFinished(() => simulation.close());
    const activity = { type: activityOf(profession), profession, untilSkill: SKILL };
    simulation.fleet.control({ bot: name, command: 'replace', activity });
    await simulation.run(
      MOST_HOURS * 3600,
      () => simulation.nowMs % 1000 === 0 && hasFinished(simulation, name),
    );

    const [{ skills, level, deaths }] = simulation.realm.books();
    console.log(
      `${profession}: ${(simulation.seconds / 3600).toFixed(1)} h, level ${level}, ${deaths} deaths`,
    );
    expect(skills[profession]).toBeGreaterThanOrEqual(SKILL);
    expect(hasFinished(simulation, name)).toBe(true);
    expect(simulation.violations).toEqual([]);
  },
);
