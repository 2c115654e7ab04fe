import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { scenario } from '../support/scenario.ts';

const WAND = 5019;

async function fight(className) {
  const play = await scenario({ class: className, level: 20, kit: 'usual' });
  const foe = play.stage.spawn(creatureId('bruin', 19), play.beside(play.place(), 0, 3));
  play.stage.setOn(foe, play.name);
  return { play, foe };
}

test('a wand is asked for once, and fires on', async () => {
  const { play } = await fight('priest');
  const hasKilled = await play.run(60, () => {
    play.stage.setPower(play.name, 0);
    play.stage.setHealth(play.name, 1);
    return play.deeds('killed').length > 0;
  });
  expect(hasKilled).toBe(true);
  expect(play.deeds('cast').filter(({ spell }) => spell === WAND)).toHaveLength(1);
});

test('a caster turns to an enemy that gets behind it during a cast', async () => {
  const { play, foe } = await fight('warlock');
  const { view } = play.simulation.fleet.bots.get(play.name.toLowerCase()).client;
  const isCastingAtFoe = () =>
    view.cast?.target === foe && play.atlas.find('spells', view.cast.spell).castMs > 0;
  expect(await play.run(20, isCastingAtFoe)).toBe(true);
  const { spell } = view.cast;
  await play.run(0.3);
  play.stage.teleport(foe, play.beside(play.place(), view.self.facing + Math.PI, 3));
  await play.run(8, () => view.cast === undefined);
  expect(play.book().castRefusals).toEqual({});
  expect(play.deeds('cast').at(-1)).toMatchObject({ spell });
});
