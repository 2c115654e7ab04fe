import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { onEachSeed } from '../support/scenario.ts';
import { hunter, Kind, lasting, member, priest, rogue, skirmish, tank } from './skirmish.ts';

const Spell = { taunt: 355, growl: 6795, petGrowl: 2649, defensiveStance: 71, bearForm: 5487, fury: 25780 };
const shadow = member('Shadow', 'priest', 'shadow');
const TANKS = [
  [tank, Spell.defensiveStance],
  [member('Tank', 'druid', 'feral'), Spell.bearForm],
  [member('Tank', 'paladin', 'protection'), Spell.fury],
];

onEachSeed("a party's fight", (seed) => {
  const [bearer, stance] = TANKS[seed % TANKS.length];

  test(`P4 damage dealers hold until a ${bearer.class} has threat on three, and heals are not held`, async () => {
    const play = await skirmish(seed, [bearer, priest, rogue, shadow]);
    const { stage } = play;
    const foes = [0, 0.2, -0.2].map((facing) => play.setOn('Tank', Kind.elemental, facing));
    stage.setHealth('Tank', 0.6);
    const beganAt = play.now();
    const tankThreatAtFirstBlow = new Map();
    const hasBegun = (name) => foes.find((foe) => play.blows(name, foe).length > 0);
    const held = await play.shareOf(25, () => {
      for (const name of ['Rogue', 'Shadow'].filter(
        (each) => hasBegun(each) && !tankThreatAtFirstBlow.has(each),
      ))
        tankThreatAtFirstBlow.set(name, stage.threatOf(hasBegun(name), 'Tank'));
      return foes.every((foe) => !stage.isAlive(foe) || stage.victimOf(foe) === 'Tank');
    });
    expect([...tankThreatAtFirstBlow.keys()].sort()).toEqual(['Rogue', 'Shadow']);
    for (const threat of tankThreatAtFirstBlow.values()) expect(threat).toBeGreaterThan(30);
    expect(play.blows('Rogue', hasBegun('Shadow')).length).toBeGreaterThan(0);
    expect(play.by('Priest', 'healed')[0].atSeconds - beganAt).toBeLessThan(7);
    expect(play.casts('Tank', stance).length).toBe(1);
    expect(held).toBeGreaterThan(0.6);
    expect(play.violations).toEqual([]);
  });

  test.each([
    ['warrior', tank],
    ['bear', TANKS[1][0]],
  ])('P5 a %s taunts an add within 1 s of its reaching the healer', async (_, who) => {
    const play = await skirmish(seed, [who, priest]);
    play.setOn('Tank', Kind.elemental);
    await play.run(13);
    const add = play.setOn('Priest', Kind.elemental, seed * 2);
    const isTaunted = () => play.by('Tank', 'taunted').some(({ target }) => target === add);
    await play.run(6, () => play.yards(add, 'Priest') <= 5 || isTaunted());
    const reachedAt = play.now();
    const tries = () => [Spell.taunt, Spell.growl].flatMap((spell) => play.casts('Tank', spell));
    expect(await play.run(1, () => tries().some(({ target }) => target === add))).toBe(true);
    expect(tries().at(-1).atSeconds - reachedAt).toBeLessThanOrEqual(1);
    expect(await play.run(12, () => play.stage.victimOf(add) === 'Tank')).toBe(true);
    expect(play.violations).toEqual([]);
  });

  test("P6 a hunter's pet does not taunt beside a tank, and does again when it is alone", async () => {
    const human = { ...tank, steps: [{ do: 'wait', for: 100 }, { do: 'leave' }] };
    const play = await skirmish(seed, [{ ...hunter, level: 10 }], { humans: [human] });
    const hound = () => play.stage.spawn(creatureId('howler', 9), play.beside(play.place(), 0, 30));
    const growls = () => play.petCasts('Hunter', Spell.petGrowl);
    hound();
    play.assign({ type: 'grind' });
    await play.run(60, () => play.book().pet);
    await play.run(15);
    play.stage.setOn(hound(), 'Hunter');
    await play.run(100, () => play.stage.groupOf('Hunter').length === 0);
    expect(play.by('Hunter', 'petSent').length).toBeGreaterThan(0);
    expect(growls()).toEqual([]);
    await play.run(10);
    play.stage.setOn(hound(), 'Hunter');
    expect(await play.run(20, () => growls().length > 0)).toBe(true);
  });

  test('P8 damage dealers follow the kill mark within 1 s of its moving', async () => {
    const play = await skirmish(seed, [tank, priest, rogue, shadow], {
      humans: [{ ...priest, name: 'Hal' }],
    });
    const [first, second] = [0, 0.2].map((facing) => play.setOn('Tank', Kind.elemental, facing));
    play.mark(first);
    await play.run(10);
    expect(['Rogue', 'Shadow'].map(play.selectionOf)).toEqual([first, first]);
    play.mark(second);
    await play.run(1);
    expect(['Rogue', 'Shadow'].map(play.selectionOf)).toEqual([second, second]);
    const struck = play.blows('Rogue', first).length;
    expect(await play.run(8, () => play.blows('Rogue', second).length > 0)).toBe(true);
    expect(play.blows('Rogue', first).length).toBe(struck);
  });

  test('a runner is turned to at once, though the mark is on another', async () => {
    const play = await skirmish(seed, [tank, shadow], { humans: [{ ...priest, name: 'Hal' }] });
    const [marked, runner] = [Kind.elemental, Kind.healer].map((kind) => play.setOn('Tank', kind));
    play.mark(marked);
    await play.run(6);
    expect(play.selectionOf('Shadow')).toBe(marked);
    play.stage.setHealth(runner, 0.1);
    expect(await play.run(6, () => play.selectionOf('Shadow') === runner)).toBe(true);
  });

  test("each member's estimate of threat is near the realm's own", async () => {
    const play = await skirmish(seed, [tank, priest, rogue, shadow]);
    const foes = [0, 0.2].map((facing) => play.setOn('Tank', Kind.elemental, facing));
    await play.run(14);
    const { client } = play.simulation.fleet.bots.get('rogue').mind;
    for (const foe of foes.filter((each) => play.stage.isAlive(each)))
      for (const name of ['Tank', 'Priest', 'Rogue', 'Shadow']) {
        const real = play.stage.threatOf(foe, name);
        const error = Math.abs((client.view.foes.get(foe).threat.get(play.stage.guidOf(name)) ?? 0) - real);
        expect(error, name).toBeLessThan(0.3 * real + 60);
      }
    expect(play.stage.threatOf(foes[1], 'Tank')).toBeGreaterThan(60);
  });
});

test('a caster stands in as a bear, and casts again once the tank is back', async () => {
  const WRATH = 5176;
  const party = [tank, priest, member('Druid', 'druid', 'balance')];
  const play = await skirmish(1, party, { change: lasting });
  const boss = play.setOn('Tank', Kind.enrage);
  await play.run(6);
  play.stage.kill('Tank');
  await play.run(6);
  expect(play.casts('Druid', Spell.bearForm).length).toBe(1);
  expect(play.stage.victimOf(boss)).toBe('Druid');
  const casts = play.casts('Druid', WRATH).length;
  play.stage.revive('Tank');
  expect(await play.run(30, () => play.casts('Druid', WRATH).length > casts)).toBe(true);
});

test('of two tanks, each takes the foe that is nearer to it', async () => {
  const others = [...'abcdefghijkl'].map((letter) => member(`Mage${letter}`, 'mage', 'fire', { level: 1 }));
  const play = await skirmish(1, [tank, { ...tank, name: 'Other' }, priest, ...others]);
  const here = play.place();
  for (const [name, facing] of [
    ['Tank', 0],
    ['Other', Math.PI],
  ])
    play.stage.teleport(name, play.beside(here, facing, 12));
  await play.run(1);
  const foes = [0, Math.PI].map((facing) => play.setOn('Priest', Kind.elemental, facing, 30));
  await play.run(8);
  expect(foes.map((foe) => play.stage.victimOf(foe))).toEqual(['Tank', 'Other']);
});
