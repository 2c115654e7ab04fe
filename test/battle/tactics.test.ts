import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { bearing, distance, pointOf, turnBetween } from '../../src/atlas/space.ts';
import { readTacticsFiles } from '../../src/cli/tactics-file.ts';
import { checkTactics } from '../../src/operator/doctor/check-tactics.ts';
import { labelOf } from '../../src/recording/recorder.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { landmarksOf } from '../support/scenario.ts';
import { testWorld, wholeWorld } from '../support/worlds.ts';
import { Kind, lasting, member, priest, rogue, skirmish, spellOf, tank, withDenizens } from './skirmish.ts';

const world = await testWorld(1);
const atlas = world.altered({ content: withDenizens()(world) });
const read = (text) =>
  readTacticsFiles([join(scratchFolder({ 'tactics.yaml': text }), 'tactics.yaml')], atlas);
const [BOSS, FURY, PITCH, HEAL] = [Kind.enrage, ...[Kind.enrage, Kind.ground, Kind.heal].map(spellOf)];
const PAIN = 589;
const POLYMORPH = 118;
const mage = member('Mage', 'mage', 'fire');

describe('a file of tactics', () => {
  test('takes names in any letter case, ids, and one entry without brackets', async () => {
    const name = atlas.find('creatures', Kind.lackey).name.toUpperCase();
    const text = `- creature: ${BOSS}\n  note: why\n  killOrder: [${name}, ${BOSS}]\n  holdDamage: ${FURY}\n  spread: { yards: 8 }\n`;
    const encounters = await read(text);
    expect(encounters).toEqual([
      { creature: BOSS, killOrder: [Kind.lackey, BOSS], holdDamage: [FURY], spread: [{ yards: 8 }] },
    ]);
    expect(labelOf(atlas.withAdditions({ encounters }), {}).encounters).toEqual(encounters);
    expect(await read('# nothing yet\n')).toEqual([]);
  });

  const { x, y, z, entry } = atlas.table('creatureSpawns')[0];
  test.each([
    ['- creature: 7654321\n', /tactics.yaml:1: creature: The atlas has no creature 7654321/],
    [`- creature: ${BOSS}\n  interrupt: [Knit flsh]\n`, /:2: interrupt: .*did you mean Knit flesh/],
    [`- creature: ${BOSS}\n  interrupt: Burning pitch\n`, /:2: interrupt: Several spells have this name/],
    [`- creature: ${BOSS}\n  killorder: [${BOSS}]\n`, /:2: unknown key killorder; did you mean killOrder/],
    [`- creature: ${BOSS}\n  keepAway: { spell: ${PITCH}, yards: 90 }\n`, /:2: keepAway.yards: /],
    [`- creature: ${BOSS}\n- creature: ${BOSS}\n`, /:2: creature: .*has tactics for this creature already/],
    [`- creature: ${BOSS}\n  killOrder: ${BOSS}\n  ignore: ${BOSS}\n`, /:3: ignore: .* is in killOrder too/],
    [`- creature: ${entry}\n  holdAt: [${x}, ${y}, ${z + 30}]\n`, /:2: holdAt: Bots cannot stand here/],
    [`- creature: ${entry}\n  holdAt: [9000, 9000, 0]\n`, /:2: holdAt: This is over 200 yards/],
    [`creature: ${BOSS}\n`, /Expected a list of encounters/],
  ])('has its fault named, with the line: %#', async (text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });

  test('of the examples suits the world that it is for', async () => {
    const whole = await wholeWorld(1);
    const path = fileURLToPath(new URL('../../examples/tactics.yaml', import.meta.url));
    const encounters = await readTacticsFiles([path], whole);
    expect(encounters).toHaveLength(3);
    expect(checkTactics(whole.withAdditions({ encounters }))).toMatchObject([{ status: 'ok' }]);
  });

  test('is told by the doctor of what can never come into play', () => {
    const findingsFor = (encounter) =>
      checkTactics(atlas.withAdditions({ encounters: [{ creature: BOSS, ...encounter }] }));
    expect(findingsFor({ interrupt: [HEAL], holdDamage: [FURY] })).toMatchObject([{ status: 'ok' }]);
    expect(findingsFor({ interrupt: [FURY], dispel: [HEAL] }).map(({ text }) => text)).toEqual([
      expect.stringContaining('is cast in an instant'),
      expect.stringContaining('cannot be dispelled'),
    ]);
  });
});

describe("an operator's tactics", () => {
  async function fight(encounter, party = [tank, priest, rogue, mage], creature = BOSS) {
    const play = await skirmish(1, party, { change: lasting, encounters: [{ creature, ...encounter }] });
    return { ...play, boss: play.setOn('Tank', creature) };
  }

  test('killOrder puts a boss before its adds, and holdAt has it fought at a spot', async () => {
    const { start } = await landmarksOf(1);
    const holdAt = { ...pointOf(start), x: start.x - 20 };
    const play = await fight({ killOrder: [BOSS], holdAt });
    const add = play.setOn('Tank', Kind.lackey, 0.2);
    await play.run(15);
    expect(play.blows('Rogue', play.boss).length).toBeGreaterThan(0);
    expect(play.blows('Rogue', add)).toEqual([]);
    expect(distance(play.stage.placeOf(play.boss), holdAt)).toBeLessThan(10);
  });

  test('a caster that keeps its distance is made to come to where the fight is held', async () => {
    const holdAt = pointOf((await landmarksOf(1)).start);
    const play = await skirmish(1, [tank, priest], { encounters: [{ creature: Kind.caster, holdAt }] });
    const caster = play.setOn('Tank', Kind.caster, 0, 28);
    expect(await play.run(25, () => play.blows('Tank', caster).length > 0)).toBe(true);
    expect(distance(play.stage.placeOf(caster), holdAt)).toBeLessThan(17);
  });

  test('holdDamage and keepAway last as long as the aura', async () => {
    const play = await fight({ holdDamage: [FURY], keepAway: [{ spell: FURY, yards: 15 }] });
    await play.run(10);
    play.stage.applySpell(play.boss, FURY, 9000);
    await play.run(4);
    const blows = () => ['Rogue', 'Mage'].flatMap((name) => play.blows(name, play.boss)).length;
    const before = blows();
    await play.run(4.5);
    expect(blows()).toBe(before);
    for (const name of ['Rogue', 'Mage', 'Priest'])
      expect(play.yards(name, play.boss), name).toBeGreaterThan(14);
    expect(play.yards('Tank', play.boss)).toBeLessThan(5);
    expect(await play.run(8, () => blows() > before)).toBe(true);
  });

  test('ignore leaves an add that would have died first, though the tank holds it', async () => {
    const play = await fight({ ignore: [Kind.elemental] });
    const add = play.setOn('Priest', Kind.elemental, 0.2);
    await play.run(18);
    for (const name of ['Rogue', 'Mage']) {
      expect(play.blows(name, play.boss).length, name).toBeGreaterThan(0);
      expect(play.blows(name, add), name).toEqual([]);
    }
    expect(play.stage.victimOf(add)).toBe('Tank');
    play.stage.kill(play.boss);
    expect(await play.run(8, () => play.blows('Rogue', add).length > 0)).toBe(true);
  });

  test.each([true, false])(
    'faceAway: %s says whether a boss with no cleave is turned from the party',
    async (faceAway) => {
      const play = await fight({ faceAway }, [tank, priest, mage]);
      const towards = (name) => bearing(play.stage.placeOf(play.boss), play.stage.placeOf(name));
      await play.run(12);
      const isBehind = (name) => turnBetween(towards('Tank'), towards(name)) > 0.4 * Math.PI;
      expect(['Priest', 'Mage'].every(isBehind)).toBe(faceAway);
    },
  );

  test('interrupt saves the only one for its spell, whoever casts that, and lets a heal through', async () => {
    const bolt = spellOf(Kind.caster);
    const play = await skirmish(1, [{ ...mage, missingSpells: [POLYMORPH] }], {
      change: lasting,
      encounters: [{ creature: Kind.heal, interrupt: [bolt] }],
      humans: [tank],
    });
    const boss = play.setOn('Tank', Kind.heal);
    const healthOf = () => play.play.humans[0].client.view.units.get(boss).health;
    await play.run(3);
    play.stage.setHealth(boss, 0.3);
    await play.run(1);
    const hurt = healthOf();
    expect(await play.run(30, () => healthOf() > hurt)).toBe(true);
    play.setOn('Tank', Kind.caster, 0, 15);
    await play.run(10);
    expect(play.selectionOf('Mage')).toBe(boss);
    expect(play.deeds('interrupted').map(({ spell }) => spell)).toEqual([bolt]);
  });

  test('spread parts the ranged, and dispel lifts what would be left', async () => {
    const play = await fight({ spread: [{ yards: 9 }], dispel: [PAIN] });
    await play.run(14);
    expect(play.yards('Mage', 'Priest')).toBeGreaterThan(8.5);
    play.stage.applySpell('Rogue', PAIN);
    expect(await play.run(5, () => play.casts('Priest', 527).length > 0)).toBe(true);
  });
});
