import { expect, test } from 'vitest';
import { creatureId, ELITE } from '../../harness/world/content/creatures.ts';
import { distance, gridOf, stepFrom } from '../../src/atlas/space.ts';
import { landmarksOf, onEachSeed, scenario } from '../support/scenario.ts';

const ARCANE_MISSILES = 5143;
const FIREBALL = 133;
const FROSTBOLT = 116;
const MIND_BLAST = 8092;
const SMITE = 585;

const castsOf = (play, firstRank, kind = 'cast') =>
  play.deeds(kind).filter(({ spell }) => play.atlas.find('spells', spell).firstRank === firstRank);

const grazerNear = (play, facing, yards, level = 1) =>
  play.stage.spawn(creatureId('grazer', level), play.beside(play.at.start, facing, yards));

/** Makes a kind of creature harmless and slow to die. */
const sturdy = (id, health) => (atlas) => ({
  creatures: atlas
    .table('creatures')
    .map((creature) =>
      creature.id === id ? { ...creature, health: [health, health], damage: [1, 1] } : creature,
    ),
});

onEachSeed('F1: a target that is no use', (seed) => {
  test.each(['warrior', 'mage'])('a %s drops one that evades, and leaves it alone', async (className) => {
    const play = await scenario({ seed, class: className });
    const slippery = grazerNear(play, 0, 8);
    play.stage.evadeAlways(slippery);
    play.assign({ type: 'grind' });
    await play.run(40, () => play.failures.length > 0);
    await play.run(3);
    const attacks = () =>
      [...play.deeds('cast'), ...play.deeds('attackStarted')].filter(({ target }) => target === slippery);
    const made = attacks().length;
    expect(play.deeds('evadedBlow').length).toBeGreaterThan(0);
    expect(play.failures[0]).toMatchObject({ objective: 'hunt', reason: 'evading' });
    await play.run(40);
    const other = play.stage.spawn(creatureId('grazer', 1), play.beside(play.place(), 0, 0));
    await play.run(60);
    expect(play.book().deaths).toBe(0);
    expect(attacks()).toHaveLength(made);
    expect(play.deeds('killed')).toMatchObject([{ target: other }]);
  });

  test('one that a stranger taps while it walks up is never hit', async () => {
    const play = await scenario({ seed });
    const taken = grazerNear(play, 0, 25);
    await play.run(1);
    play.assign({ type: 'grind' });
    await play.run(2);
    expect(play.yardsFrom(play.at.start)).toBeGreaterThan(3);
    play.stage.tapForStranger(taken);
    const other = grazerNear(play, 3, 20);
    await play.run(90);
    expect(play.deeds('attackStarted').map(({ target }) => target)).toEqual([other]);
    expect(play.deeds('killed')).toMatchObject([{ target: other }]);
  });

  test('a tapped creature that attacks is fought all the same', async () => {
    const play = await scenario({ seed });
    const bully = grazerNear(play, 0, 8);
    play.stage.tapForStranger(bully);
    play.stage.setOn(bully, play.name);
    await play.run(10);
    expect(play.deeds('attackStarted')).toMatchObject([{ target: bully }]);
  });
});

onEachSeed('F2: the top spell never takes effect', (seed) => {
  test('a refused spell is backed off, and the next line runs', async () => {
    const play = await scenario({
      seed,
      class: 'priest',
      level: 10,
      alter: sturdy(creatureId('grazer', 5), 400),
    });
    play.stage.refuseSpell(play.name, MIND_BLAST);
    play.stage.setOn(grazerNear(play, 0, 20, 5), play.name);
    expect(await play.run(120, () => play.deeds('killed').length > 0)).toBe(true);
    expect(castsOf(play, MIND_BLAST, 'castRefused').length).toBeGreaterThan(0);
    expect(castsOf(play, MIND_BLAST, 'castRefused').length).toBeLessThanOrEqual(6);
    expect(castsOf(play, SMITE).length).toBeGreaterThan(2);
  });

  test('so is a spell to which the target is immune', async () => {
    const play = await scenario({
      seed,
      class: 'mage',
      level: 5,
      alter: sturdy(creatureId('grazer', 3), 120),
    });
    const prey = grazerNear(play, 0, 10, 3);
    play.stage.makeImmune(prey, FIREBALL);
    play.stage.setOn(prey, play.name);
    expect(await play.run(120, () => play.deeds('killed').length > 0)).toBe(true);
    expect(castsOf(play, FIREBALL).length).toBeLessThanOrEqual(6);
    expect(castsOf(play, FROSTBOLT).length).toBeGreaterThan(1);
  });

  test('a character with no spell that its profile knows fights with its weapon', async () => {
    const play = await scenario({ seed, class: 'mage' });
    play.stage.unteach(play.name, FIREBALL);
    grazerNear(play, 0, 20);
    play.assign({ type: 'grind' });
    await play.run(90);
    expect(play.deeds('killed')).toHaveLength(1);
  });
});

onEachSeed('F3: the first use of water is refused', (seed) => {
  test('it tries again and drinks, without a word', async () => {
    const play = await scenario({ seed, class: 'mage' });
    play.stage.setPower(play.name, 0.05);
    play.stage.refuseItemUses(play.name, 1);
    await play.run(0.2);
    play.assign({ type: 'grind' });
    await play.run(15);
    const [refused] = play.deeds('itemRefused');
    expect(play.atlas.find('items', refused.item).use.spell).toBe(430);
    expect(play.deeds('usedItem')[0]).toMatchObject({ item: refused.item });
    expect(play.deeds('usedItem')[0].atSeconds - refused.atSeconds).toBeLessThan(3);
    expect(play.deeds('said').length).toBeLessThanOrEqual(1);
  });

  test('water that is always refused is given up, and it rests without', async () => {
    const play = await scenario({ seed, class: 'mage' });
    play.stage.setPower(play.name, 0.05);
    play.stage.refuseItemUses(play.name, 1000);
    grazerNear(play, 0, 20);
    await play.run(0.2);
    play.assign({ type: 'grind' });
    await play.run(120);
    expect(play.deeds('itemRefused').length).toBeLessThanOrEqual(6);
    expect(play.deeds('killed')).toHaveLength(1);
  });
});

onEachSeed('F6: the target is not in front', (seed) => {
  const aimErrors = (play) =>
    [...play.deeds('swingError'), ...play.deeds('castRefused')].filter(({ reason }) =>
      ['badFacing', 'outOfRange', 'lineOfSight', 'unitNotInFront'].includes(reason),
    );

  test.each([
    ['warrior', 3],
    ['mage', 20],
    ['warrior', 0],
  ])('a %s turns to one %i yards behind it', async (className, yards) => {
    const { start } = await landmarksOf(seed);
    const play = await scenario({ seed, class: className, at: { ...start, facing: 0 } });
    play.stage.setOn(
      play.stage.spawn(creatureId('grazer', 1), play.beside(play.place(), Math.PI, yards)),
      play.name,
    );
    expect(await play.run(40, () => play.deeds('killed').length > 0)).toBe(true);
    expect(aimErrors(play)).toEqual([]);
    expect(play.yardsFrom(start)).toBeLessThan(4);
  });

  test('a caster moves once to see round a corner', async () => {
    const wall = { at: { from: 'start', north: 10 }, widthYards: 6 };
    const play = await scenario({ seed, class: 'mage', obstacles: [wall], at: { from: 'start', facing: 0 } });
    grazerNear(play, 0, 20);
    play.assign({ type: 'grind' });
    expect(await play.run(60, () => play.deeds('killed').length > 0)).toBe(true);
    expect(aimErrors(play)).toEqual([]);
    expect(play.failures).toEqual([]);
  });

  test('a channel is not broken by turning after a target that moves behind it', async () => {
    const play = await scenario({
      seed,
      class: 'mage',
      spec: 'arcane',
      level: 8,
      alter: sturdy(creatureId('grazer', 5), 400),
    });
    const prey = grazerNear(play, 0, 3, 5);
    play.stage.setOn(prey, play.name);
    expect(await play.run(15, () => castsOf(play, ARCANE_MISSILES).length > 0)).toBe(true);
    await play.run(0.5);
    play.stage.teleport(prey, play.beside(play.place(), Math.PI, 20));
    await play.run(2.2);
    expect(play.deeds('channelBroken')).toEqual([]);
    expect(await play.run(120, () => play.deeds('killed').length > 0)).toBe(true);
  });
});

onEachSeed('F7: a corpse inside a camp', (seed) => {
  const RAIDER = creatureId('raider', 4);

  /** A camp that the atlas knows of, well away from the graveyard. */
  async function dyingInCamp(spots) {
    const { camps, graveyard } = await landmarksOf(seed);
    const centre = camps.find((camp) => distance(camp, graveyard) > 140 && camp.level <= 4);
    const play = await scenario({ seed, level: 4 });
    const spawns = spots
      .map(([facing, yards]) => stepFrom(centre, facing, yards))
      .filter(({ x, y }) => play.atlas.ground(0, gridOf(x), gridOf(y)))
      .map((spot) => play.beside(spot, 0, 0));
    const habits = { entry: RAIDER, facing: 0, respawnSeconds: [5, 5], wanderYards: 0, patrol: [] };
    const camp = (atlas) => ({
      creatureSpawns: [
        ...atlas.table('creatureSpawns'),
        ...spawns.map((spawn, index) => ({ ...spawn, ...habits, id: 900_000 + index })),
      ],
    });
    const victim = await scenario({ seed, level: 4, alter: camp, at: play.beside(centre, 0, 0) });
    // The raiders come to stand over it, so that it knows what killed it.
    await victim.run(1);
    victim.stage.kill(victim.name);
    return { play: victim, spawns, centre };
  }

  test('it revives at a safe spot in range', async () => {
    const { play, spawns } = await dyingInCamp([
      [0, 4],
      [2, 6],
      [4, 5],
    ]);
    await play.run(180);
    const [{ place }] = play.deeds('reclaimed');
    expect(Math.min(...spawns.map((spawn) => distance(spawn, place)))).toBeGreaterThan(20);
    expect(play.book()).toMatchObject({ alive: true, deaths: 1 });
    expect(play.violations).toEqual([]);
  });

  test('killed again and again, it uses the spirit healer and hunts elsewhere', async () => {
    const ring = [12, 32, 52, 72].flatMap((yards) =>
      Array.from({ length: 12 }, (_, index) => [(index * Math.PI) / 6, yards]),
    );
    const { play, centre } = await dyingInCamp(ring);
    play.assign({ type: 'grind' });
    expect(await play.run(900, () => play.deeds('spiritHealer').length > 0)).toBe(true);
    const { deaths } = play.book();
    expect(deaths).toBeLessThanOrEqual(3);
    play.stage.spawn(creatureId('grazer', 2), play.beside(play.at.graveyard, 0, 15));
    let nearest = Number.POSITIVE_INFINITY;
    await play.run(300, () => {
      nearest = Math.min(nearest, play.yardsFrom(centre));
    });
    expect(nearest).toBeGreaterThan(50);
    expect(play.book()).toMatchObject({ alive: true, deaths });
    expect(play.deeds('killed').at(-1).entry).toBe(creatureId('grazer', 2));
    expect(play.violations).toEqual([]);
  });

  test('a corpse that cannot be reached is given up for the spirit healer', async () => {
    const { mesaTop } = await landmarksOf(seed);
    const play = await scenario({ seed, at: mesaTop });
    play.stage.kill(play.name);
    await play.run(1);
    expect(await play.run(240, () => play.book().alive)).toBe(true);
    expect(play.violations).toEqual([]);
  });
});

onEachSeed('choosing fights', (seed) => {
  test('prey beside an elite is left alone', async () => {
    const play = await scenario({ seed, level: 3 });
    play.stage.spawn(ELITE, play.beside(play.at.start, 0, 50));
    grazerNear(play, 0, 42, 3);
    play.assign({ type: 'grind' });
    await play.run(120);
    expect(play.book()).toMatchObject({ deaths: 0, kills: 0 });
  });

  test('with full bags it still takes the money, and goes on', async () => {
    const play = await scenario({ seed });
    play.stage.give(play.name, play.atlas.table('items').find(({ stackSize }) => stackSize === 1).id, 16);
    for (const facing of [0, 2, 4])
      play.stage.spawn(creatureId('scavenger', 1), play.beside(play.at.start, facing, 15));
    play.assign({ type: 'grind' });
    await play.run(150);
    expect(play.deeds('lootedMoney')).toHaveLength(3);
    expect(play.deeds('lootRefused')).toEqual([]);
    expect(play.failures).toEqual([]);
  });

  test('a bot whose health does not come back stops resting, and fights', async () => {
    const play = await scenario({ seed });
    play.stage.spawn(creatureId('grazer', 1), play.beside(play.at.start, 0, 15));
    play.stage.emptyBags(play.name);
    play.stage.setHealth(play.name, 0.4);
    await play.run(0.2);
    play.assign({ type: 'grind' });
    const hasKilled = () => {
      play.stage.setHealth(play.name, 0.4);
      return play.deeds('killed').length > 0;
    };
    expect(await play.run(60, hasKilled)).toBe(true);
    expect(play.failures).toMatchObject([{ objective: 'recover', reason: 'no_effect' }]);
  });
});
