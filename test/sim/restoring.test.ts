import { expect, test } from 'vitest';
import { packBot } from '../../actors/bot-snapshot.ts';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { scenario } from '../support/scenario.ts';
import { GOLD, inTown } from '../upkeep/town.ts';

/** Prime, so that the restores keep step with nothing. */
const EVERY_FRAMES = 7;

async function facingPrey(bot) {
  const play = await scenario({ kit: 'usual', level: 10, ...bot });
  for (const facing of [0, 2])
    play.stage.spawn(creatureId('grazer', 9), play.beside(play.at.start, facing, 30));
  play.assign({ type: 'grind' });
  return play;
}

async function onErrands() {
  const play = await inTown({ level: 10, kit: 'usual', durability: 0.2, copper: GOLD });
  play.stage.mail(play.name, { copper: 5 });
  play.assign({ type: 'errands' });
  return play;
}

/** Each: the scene, the moments at which to restore, and a deed that shows that the scene was played. */
const MOMENTS = {
  'in mid-errand': [onErrands, (bot) => bot.summary().objective === 'call', 'repaired'],
  'in mid-fight with a pet': [
    () => facingPrey({ class: 'warlock' }),
    (bot, play) => bot.summary().tasks.includes('fight') && play.book().pet,
    'petSent',
  ],
  'while it shoots': [
    () => facingPrey({ class: 'hunter', level: 9 }),
    (bot) => bot.client.view.shooting,
    'killed',
  ],
};

test.each(Object.keys(MOMENTS))('a bot that is restored %s sends the same packets', async (moment) => {
  const [stage, isNow, deed] = MOMENTS[moment];
  const undisturbed = await stage();
  await undisturbed.run(70);
  expect(undisturbed.deeds(deed)).not.toEqual([]);

  const play = await stage();
  const { fleet } = play.simulation;
  let frames = 0;
  await play.run(70, () => {
    const bot = fleet.bots.get(play.name.toLowerCase());
    if (isNow(bot, play) && frames++ % EVERY_FRAMES === 0) fleet.restore(bot.name, packBot(bot.snapshot()));
  });
  expect(frames).toBeGreaterThan(10 * EVERY_FRAMES);
  expect(play.simulation.digest).toBe(undisturbed.simulation.digest);
});
