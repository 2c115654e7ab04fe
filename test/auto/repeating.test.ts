import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packBot } from '../../actors/bot-snapshot.ts';
import { ProfessionSkill, professionsOf } from '../../src/atlas/professions.ts';
import { replay } from '../../src/index.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { chance, seededRandom } from '../../src/runtime/random.ts';
import { placeOf } from '../../src/travel/passages.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { fleetOf } from '../support/fleet.ts';
import { harbourLayout, wholeWorld, zoneLayout } from '../support/worlds.ts';

const SECONDS = Number(process.env.DETERMINISM_SECONDS ?? 360);
const BOTS = Number(process.env.DETERMINISM_BOTS ?? 4);
const CHANCE_OF_RESTORE = 0.01;

/** All are under `auto`, but the last, which is sent to the other continent. Each run has its own caches. */
async function live({ file, betweenFrames }) {
  const atlas = await wholeWorld();
  const label = labelOf(atlas, { worldSeed: 1, bots: 1 });
  const recorder = new Recorder({ atlas: label, file, onNotice: () => {} });
  const { simulation, names, deeds, run, untilOnline } = await fleetOf({
    atlas,
    recorder,
    bots: BOTS,
    startLevel: 10,
    activity: { type: 'auto' },
    mix: { activities: { quest: 1, gather: 1, craft: 1 } },
    change: (roster) => Object.assign(roster.at(-1), { race: 'human', class: 'mage', spec: undefined }),
  });
  await untilOnline();
  const { stage } = simulation.realm;
  const [crafter, traveller] = [names[1], names.at(-1)];
  const { recipes } = professionsOf(atlas).get(ProfessionSkill['first-aid']);
  stage.giveProfession(crafter, 'first-aid', 1);
  stage.give(crafter, recipes.find(({ comesWithSkill }) => comesWithSkill).reagents[0].id, 20);
  stage.setLevel(traveller, 60);
  stage.setMoney(traveller, 100_000);
  stage.teleport(traveller, zoneLayout(1).perch);
  stage.teachFlightPoints(
    traveller,
    atlas.table('taxiNodes').map(({ id }) => id),
  );
  const activity = { type: 'travel', to: placeOf(harbourLayout(1, 1).pierRoot) };
  simulation.fleet.control({ bot: traveller, command: 'replace', activity });
  await run(SECONDS, () => void betweenFrames?.(simulation));
  const { digest, violations } = simulation;
  simulation.close();
  await recorder.close();
  return { digest, violations, deeds: [...new Set(deeds.map(({ kind }) => kind))] };
}

test('quests, professions and a journey replay identically, and a restore at any frame changes nothing', async () => {
  const file = join(scratchFolder(), 'run.rec');
  const undisturbed = await live({ file });
  expect(undisturbed.violations).toEqual([]);
  expect(undisturbed.deeds).toEqual(
    expect.arrayContaining(['questAccepted', 'questAdvanced', 'skillRose', 'crafted', 'flew', 'boarded']),
  );
  expect(await replay(file)).toMatchObject({ firstDifference: null, identical: true, bots: BOTS });

  const random = seededRandom('restores');
  let restores = 0;
  const betweenFrames = ({ fleet }) => {
    for (const bot of [...fleet.bots.values()]) {
      if (!chance(random, CHANCE_OF_RESTORE)) continue;
      fleet.restore(bot.name, packBot(bot.snapshot()));
      restores++;
    }
  };
  expect(await live({ betweenFrames })).toEqual(undisturbed);
  expect(restores).toBeGreaterThan(200);
}, 600_000);
