import { expect, test } from 'vitest';
import { creatureId, Sentry } from '../../harness/world/content/creature-ids.ts';
import { creatureSpell } from '../../harness/world/content/creature-spells.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { distance, flatDistance } from '../../src/atlas/space.ts';
import { landmarksOf, onEachSeed, scenario } from '../support/scenario.ts';

const Spell = {
  autoShot: 75,
  counterspell: 2139,
  hamstring: 1715,
  healingWave: 331,
  polymorph: 118,
  raptorStrike: 2973,
  resurrection: 2006,
  curePoison: 526,
  sickness: 15007,
};

const castsOf = (play, firstRank) =>
  play.deeds('cast').filter(({ spell }) => play.atlas.find('spells', spell).firstRank === firstRank);
const spawn = (play, kind, level, facing, yards) =>
  play.stage.spawn(creatureId(kind, level), play.beside(play.at.start, facing, yards));
const hasKilled = (play, count) => () => play.deeds('killed').length >= count;
const altered = (id, changes) => (atlas) => ({
  creatures: atlas.table('creatures').map((row) => (row.id === id ? { ...row, ...changes } : row)),
});

onEachSeed('F5: fire on the ground', (seed) => {
  const BLAZE = creatureSpell('blaze', 20);

  test('over a corpse: it steps out, and loots when the fire is gone', async () => {
    const prey = creatureId('raider', 17);
    const play = await scenario({
      seed,
      level: 20,
      kit: 'usual',
      alter: altered(prey, { health: [60, 60] }),
    });
    const victim = spawn(play, 'raider', 17, 0, 6);
    const arsonist = spawn(play, 'grazer', 1, Math.PI, 40);
    play.assign({ type: 'grind' });
    play.stage.setOn(victim, play.name);
    expect(await play.run(30, hasKilled(play, 1))).toBe(true);
    const fire = play.stage.placeOf(victim);
    const litAtSeconds = play.simulation.seconds;
    play.stage.castAt(arsonist, BLAZE.id, fire);
    const radius = BLAZE.effects[0].radiusYards;
    expect(await play.run(3, () => play.yardsFrom(fire) > radius + 1.5)).toBe(true);
    const wentBack = await play.run(BLAZE.durationMs / 1000 - 3, () => play.yardsFrom(fire) < radius);
    expect(wentBack).toBe(false);
    await play.run(40, () => play.deeds('lootedMoney').length > 0);
    expect(play.deeds('lootedMoney')[0].atSeconds).toBeGreaterThan(litAtSeconds + BLAZE.durationMs / 1000);
    expect(play.violations).toEqual([]);
  });

  test.each(['warrior', 'mage'])('in a fight: a %s steps out, and wins', async (className) => {
    const play = await scenario({ seed, class: className, level: 20, kit: 'usual' });
    const foe = spawn(play, 'bruin', 19, 0, 4);
    play.stage.setOn(foe, play.name);
    await play.run(2);
    const fire = play.place();
    play.stage.castAt(foe, BLAZE.id, fire);
    expect(await play.run(3, () => play.yardsFrom(fire) > BLAZE.effects[0].radiusYards + 1.5)).toBe(true);
    expect(await play.run(90, hasKilled(play, 1))).toBe(true);
    expect(play.violations).toEqual([]);
  });
});

onEachSeed('choosing the ground', (seed) => {
  test('a warrior shoots at prey that has a neighbour, and fights it alone', async () => {
    const neighbour = creatureId('howler', 20);
    const play = await scenario({
      seed,
      level: 20,
      kit: 'usual',
      alter: altered(neighbour, { experienceRate: 0 }),
    });
    const prey = spawn(play, 'bruin', 19, 0, 45);
    const bystander = spawn(play, 'howler', 20, 0, 60);
    const lair = play.stage.placeOf(bystander);
    play.assign({ type: 'grind' });
    expect(await play.run(90, hasKilled(play, 1))).toBe(true);
    expect(play.deeds('killed')).toMatchObject([{ target: prey }]);
    expect(play.stage.placeOf(bystander)).toEqual(lair);
    expect(play.yardsFrom(lair)).toBeGreaterThan(25);
  });

  test('it goes round a hostile guard that stands on the way to its prey', async () => {
    const { start, camps } = await landmarksOf(seed);
    const camp = camps.find((each) => distance(each, start) > 170);
    const probe = await scenario({ seed, level: 5 });
    const way = [];
    probe.sendTo(camp);
    await probe.run(120, () => way.push(probe.place()) && probe.yardsFrom(camp) < 3);
    const post = way[way.length >> 1];
    const habits = { facing: 0, respawnSeconds: [60, 60], wanderYards: 0, patrol: [], map: 0 };
    const placed = (atlas) => ({
      ...altered(Sentry.horde, { level: [15, 15], aggroYards: 10 })(atlas),
      creatureSpawns: [
        { ...post, ...habits, id: 900_001, entry: Sentry.horde },
        { ...camp, ...habits, id: 900_002, entry: creatureId('grazer', 4) },
      ],
    });
    const play = await scenario({ seed, level: 5, kit: 'usual', alter: placed });
    play.assign({ type: 'grind' });
    let nearest = Number.POSITIVE_INFINITY;
    await play.run(240, () => {
      nearest = Math.min(nearest, flatDistance(play.place(), post));
      return hasKilled(play, 1)();
    });
    expect(play.book()).toMatchObject({ kills: 1, deaths: 0 });
    expect(nearest).toBeGreaterThan(20);
  });
});

onEachSeed('in a fight', (seed) => {
  test('a runner is slowed and finished', async () => {
    const play = await scenario({ seed, level: 20, kit: 'usual' });
    play.stage.setOn(spawn(play, 'raider', 20, 0, 5), play.name);
    expect(await play.run(90, hasKilled(play, 1))).toBe(true);
    expect(castsOf(play, Spell.hamstring).length).toBeGreaterThan(0);
    expect(play.yardsFrom(play.at.start)).toBeLessThan(30);
  });

  test('near death, it drinks a potion', async () => {
    const play = await scenario({ seed, level: 20, kit: 'usual' });
    play.stage.setOn(spawn(play, 'grazer', 17, 0, 4), play.name);
    await play.run(6);
    play.stage.setHealth(play.name, 0.2);
    await play.run(2);
    expect(play.deeds('usedItem')).toHaveLength(1);
    expect(play.book().health / play.book().maxHealth).toBeGreaterThan(0.3);
  });

  test('it runs from an elite, and lives', async () => {
    const play = await scenario({ seed, class: 'rogue', level: 24, kit: 'usual' });
    play.stage.setOn(spawn(play, 'brute', 28, 0, 20), play.name);
    await play.run(60);
    expect(play.deeds('attackStarted')).toEqual([]);
    expect(play.book().deaths).toBe(0);
  });

  test('a mage turns a second attacker into a sheep, and kills that one last', async () => {
    const play = await scenario({ seed, class: 'mage', level: 30, kit: 'usual' });
    for (const facing of [0, 2]) play.stage.setOn(spawn(play, 'howler', 26, facing, 28), play.name);
    expect(await play.run(90, hasKilled(play, 2))).toBe(true);
    expect(castsOf(play, Spell.polymorph)[0].target).toBe(play.deeds('killed')[1].target);
  });

  test('a mage interrupts a caster', async () => {
    const play = await scenario({ seed, class: 'mage', level: 30, kit: 'usual' });
    play.stage.setOn(spawn(play, 'caster', 30, 0, 20), play.name);
    await play.run(40, hasKilled(play, 1));
    expect(castsOf(play, Spell.counterspell).length).toBeGreaterThan(0);
  });

  test('a hunter with no ammunition fights on in melee', async () => {
    const play = await scenario({ seed, class: 'hunter', level: 8, kit: 'usual', bags: [] });
    const isAmmunition = ({ entry }) => play.atlas.find('items', entry).class === ItemClass.ammunition;
    expect(play.book().inventory.some(isAmmunition)).toBe(false);
    spawn(play, 'grazer', 6, 0, 25);
    play.assign({ type: 'grind' });
    expect(await play.run(90, hasKilled(play, 1))).toBe(true);
    expect(castsOf(play, Spell.raptorStrike).length).toBeGreaterThan(0);
    expect(castsOf(play, Spell.autoShot)).toEqual([]);
    expect(play.deeds('castRefused')).toEqual([]);
  });

  test('it starts no fight with an enemy player, but wins one that is started', async () => {
    const others = [
      { class: 'warrior', race: 'orc', level: 10, name: 'Foe', at: { from: 'start', north: 3 } },
    ];
    const play = await scenario({ seed, level: 20, kit: 'usual', others, realm: { pvp: true } });
    play.assign({ type: 'grind' });
    await play.run(1);
    expect(play.deeds('attackStarted')).toEqual([]);
    play.assign({ type: 'idle' });
    const { client } = play.simulation.fleet.bots.get('foe');
    client.mover.face(play.stage.guidOf(play.name));
    client.send('CMSG_ATTACKSWING', { target: play.stage.guidOf(play.name) });
    expect(await play.run(90, () => !play.stage.isAlive('Foe'))).toBe(true);
    expect(play.book().deaths).toBe(0);
  });
});

onEachSeed('between fights', (seed) => {
  test('a small wound gets a low rank, and a poison its cure', async () => {
    const play = await scenario({ seed, class: 'shaman', spec: 'restoration', level: 44, kit: 'usual' });
    play.assign({ type: 'grind' });
    // It has spent its talents, and waits for prey.
    await play.run(90);
    play.stage.setHealth(play.name, 0.65);
    play.stage.applySpell(play.name, creatureSpell('venom', 10).id);
    const missing = play.book().maxHealth - play.book().health;
    await play.run(15);
    expect(castsOf(play, Spell.curePoison)).toHaveLength(1);
    const cast = play.atlas.find('spells', castsOf(play, Spell.healingWave)[0].spell);
    const known = play.book().spells.map((id) => play.atlas.find('spells', id));
    const ranks = known.filter((spell) => spell?.firstRank === Spell.healingWave);
    expect(cast.rank).toBeLessThan(ranks.length);
    expect(cast.effects[0].points[1]).toBeGreaterThan(0.8 * missing);
  });

  test("it waits out the spirit healer's sickness before it hunts", async () => {
    const play = await scenario({ seed, level: 20, kit: 'usual' });
    play.stage.applySpell(play.name, Spell.sickness, 60_000);
    spawn(play, 'grazer', 15, 0, 15);
    await play.run(1);
    play.assign({ type: 'grind' });
    await play.run(55);
    expect(play.deeds('attackStarted')).toEqual([]);
    expect(await play.run(60, hasKilled(play, 1))).toBe(true);
  });

  test('a priest raises a player of its side, who waits for it', async () => {
    const others = [{ class: 'warrior', race: 'human', name: 'Fallen', at: { from: 'start', north: 8 } }];
    const play = await scenario({ seed, class: 'priest', level: 20, kit: 'usual', others });
    play.assign({ type: 'grind' });
    await play.run(40);
    play.stage.teleport('Fallen', play.place());
    await play.run(1);
    play.stage.kill('Fallen');
    expect(await play.run(30, () => play.stage.isAlive('Fallen'))).toBe(true);
    expect(castsOf(play, Spell.resurrection)).toHaveLength(1);
    expect(play.deeds('released')).toEqual([]);
  });
});
