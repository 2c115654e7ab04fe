import { describe, expect, test } from 'vitest';
import { onlyTraits } from '../../harness/sim/personas/opposites.ts';
import { creatureId } from '../../harness/world/content/creatures.ts';
import { stepFrom } from '../../src/atlas/space.ts';
import { fleetOf } from '../support/fleet.ts';
import { scenario } from '../support/scenario.ts';

const AUTO = { type: 'auto' };
const GRIND = { type: 'grind' };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Warriors under `auto`, each with a persona. */
async function alike(personas, options) {
  const change = (roster) => {
    for (const [seat, entry] of roster.entries())
      Object.assign(entry, { race: 'human', spec: 'arms', persona: personas[seat] });
  };
  const world = await fleetOf({
    bots: personas.length,
    class: 'warrior',
    activity: AUTO,
    change,
    ...options,
  });
  const did = (seat, kind) =>
    world.deeds.filter((deed) => deed.bot === world.names[seat] && deed.kind === kind);
  const sentAt = (seat, name) =>
    world.sent(name).flatMap(({ bot, atSeconds }) => (bot === world.names[seat] ? atSeconds : []));
  return { ...world, did, sentAt };
}

describe('which Activities', () => {
  test('adventure: the adventurous quest and the plodding grind, and the weighing shows it', async () => {
    const { run, did, simulation, names } = await alike([0, 1].map((adventure) => onlyTraits({ adventure })));
    await run(45);
    expect([0, 1].map((seat) => did(seat, 'questAccepted').length > 0)).toEqual([false, true]);
    expect(did(0, 'killed').length).toBeGreaterThan(0);
    const [best] = simulation.fleet.reasonsOf(names[0]).review.options;
    expect(best).toMatchObject({ activity: GRIND, factors: { persona: 1.62 } });
  });

  test('industry: the industrious take up a profession sooner', async () => {
    const personas = [0, 1].map((industry) => onlyTraits({ industry }));
    const { run, book, names } = await alike(personas, { startLevel: 8 });
    const hasTrade = (name) => Object.keys(book(name)?.skills ?? {}).length > 0;
    for (let tries = 0; tries < 30 && !hasTrade(names[1]); tries++) await run(5);
    expect(names.map(hasTrade)).toEqual([false, true]);
  });

  test("a taste settles a choice, but not against the operator's mix", async () => {
    const persona = { ...onlyTraits({}), tastes: { activities: { grind: 1, quest: -1 } } };
    for (const [mix, quests] of [
      [{}, false],
      [{ activities: { quest: 1 } }, true],
    ]) {
      const { run, did } = await alike([persona], { mix });
      await run(30);
      expect(did(0, 'questAccepted').length > 0).toBe(quests);
    }
  });
});

describe('boldness', () => {
  /** The level of the grazer that it goes for, and its own health then. */
  async function firstFight(boldness, levels, health) {
    const play = await scenario({ level: 8, kit: 'usual', health, persona: onlyTraits({ boldness }) });
    const herd = levels.map((level, turn) =>
      play.stage.spawn(creatureId('grazer', level), play.beside(play.at.start, turn * Math.PI, 22)),
    );
    play.assign(GRIND);
    await play.run(40, () => play.deeds('drewAggro').length > 0);
    return {
      prey: levels[herd.indexOf(play.deeds('drewAggro')[0]?.target)],
      health: play.stage.vitalsOf(play.name).health,
    };
  }
  const preyOf = async (boldness, levels) => (await firstFight(boldness, levels)).prey;

  test('the bold take the harder prey, and the cautious the easier', async () => {
    expect([await preyOf(0, [5, 8]), await preyOf(1, [5, 8])]).toEqual([5, 8]);
  });

  test('the boldest leaves alone what is past the limits', async () => {
    expect(await preyOf(1, [11])).toBeUndefined();
  });

  test('the cautious rest where the bold fight on', async () => {
    const [cautious, bold] = [await firstFight(0, [6], 0.7), await firstFight(1, [6], 0.7)];
    expect(cautious.health).toBeGreaterThan(0.85);
    expect(bold.health).toBeLessThan(0.8);
  });
});

describe('reactions and breaks', () => {
  const SLOW = onlyTraits({ alertness: 0, diligence: 0 });
  const GRINDING = { mix: { activities: { grind: 1 } }, startLevel: 3 };
  const lootDelays = ({ did, sentAt }, seat) =>
    did(seat, 'killed').flatMap(({ atSeconds }) => {
      const lootedAt = sentAt(seat, 'CMSG_LOOT').find((at) => at >= atSeconds && at < atSeconds + 3);
      return lootedAt === undefined ? [] : lootedAt - atSeconds;
    });
  /** The seconds for which it stood idle after opening a corpse. */
  const breaksOf = ({ sentAt }, seat) => {
    const acts = ['MSG_MOVE_START_FORWARD', 'CMSG_SET_SELECTION', 'CMSG_CAST_SPELL', 'CMSG_USE_ITEM'].flatMap(
      (name) => sentAt(seat, name),
    );
    return sentAt(seat, 'CMSG_LOOT')
      .map((at) => Math.min(...acts.filter((later) => later >= at)) - at)
      .filter((seconds) => seconds >= 15 && Number.isFinite(seconds));
  };
  const isOnBreak = (bot) => bot.layers[2]?.snapshot.context.kind === 'break';

  test('alertness and diligence: the dreamy are slower to loot and the leisurely sit down, unless under orders', async () => {
    const world = await alike([SLOW, onlyTraits({ alertness: 1, diligence: 1 }), SLOW], GRINDING);
    await world.untilOnline();
    world.simulation.fleet.control({ bot: world.names[2], command: 'replace', activity: GRIND });
    await world.run(300);
    const [slow, quick, ordered] = [0, 1, 2].map((seat) => mean(lootDelays(world, seat)));
    expect(slow - quick).toBeGreaterThan(0.8);
    expect(Math.abs(ordered - quick)).toBeLessThan(0.3);
    expect([0, 1, 2].map((seat) => breaksOf(world, seat).length > 0)).toEqual([true, false, false]);
    expect(Math.max(...breaksOf(world, 0))).toBeLessThan(40);
    expect(world.book(world.names[0]).stalledSeconds).toBe(0);
    expect(world.simulation.violations).toEqual([]);
  });

  test('an attack, a prowler, a group or an order ends a break at once', async () => {
    const world = await alike([SLOW, false], GRINDING);
    const [name, other] = world.names;
    const {
      fleet,
      realm: { stage },
    } = world.simulation;
    const bot = world.bot(name);
    fleet.control({ bot: other, command: 'cancel' });
    await world.run(10);
    const near = (kind, yards) =>
      stage.spawn(
        kind,
        { ...stage.placeOf(name), ...stepFrom(stage.placeOf(name), 0, yards) },
        { wanderYards: 0 },
      );
    const hostile = world.atlas
      .table('creatures')
      .find(
        ({ aggroYards, level, npcFlags, factionTemplate }) =>
          aggroYards > 15 &&
          level[1] < 8 &&
          !npcFlags &&
          world.atlas.attitude(factionTemplate, bot.client.view.self.factionTemplate) === 'hostile',
      ).id;
    let prowler: number;
    const ends = [
      [() => stage.setOn(near(creatureId('grazer', 1), 3), name)],
      [() => (prowler = near(hostile, 30)), () => stage.kill(prowler)],
      [
        () => fleet.control({ bot: name, command: 'replace', activity: GRIND }),
        () => fleet.control({ bot: name, command: 'replace', activity: AUTO }),
      ],
      [() => stage.group([other, name])],
    ];
    for (const [disturb, undo] of ends) {
      bot.mind.memory.rhythm.restedAtMs -= 3_600_000;
      expect(await world.run(200, () => isOnBreak(bot))).toBe(true);
      await world.run(1);
      expect(bot.summary().objective).toBe('pause');
      disturb();
      expect(await world.run(2.5, () => !isOnBreak(bot))).toBe(true);
      undo?.();
    }
  });
});
