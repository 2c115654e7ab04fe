import { describe, expect, test } from 'vitest';
import { speak } from '../../src/client/chat.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { hunter, Kind, lasting, member, priest, rogue, skirmish, tank } from './skirmish.ts';

const Spell = {
  multiShot: 2643,
  adrenalineRush: 13_750,
  polymorph: 118,
  fireball: 133,
  wand: 5019,
  fortitude: 1243,
};
const mage = member('Mage', 'mage', 'fire');
/** Alike, but for the order that the first is given. */
const twins = (who) => ['Told', 'Twin'].map((name) => ({ ...who, name }));

async function ordered(party, to, text) {
  const play = await skirmish(1, party, { change: lasting, humans: [{ ...rogue, name: 'Hal' }] });
  const order = (line) => {
    speak(play.play.humans[0].client, { type: ChatType.whisper, to, text: line });
    return play.run(1);
  };
  await play.run(1);
  await order(text);
  return { ...play, order, hasCast: (name, spell) => play.casts(name, spell).length > 0 };
}

describe('a strategy in play', () => {
  test('co -aoe keeps to one target', async () => {
    const play = await ordered([{ ...tank, level: 40 }, ...twins(hunter)], 'Told', 'co -aoe');
    for (const facing of [0, 0.1, 0.2]) play.setOn('Tank', Kind.enrage, facing);
    expect(await play.run(40, () => play.casts('Twin', Spell.multiShot).length > 1)).toBe(true);
    expect(play.hasCast('Told', Spell.multiShot)).toBe(false);
    await play.order('co +aoe');
    expect(await play.run(15, () => play.hasCast('Told', Spell.multiShot))).toBe(true);
  });

  test('co -threat takes a foe from a weak tank', async () => {
    const play = await ordered([{ ...tank, level: 14 }, ...twins(mage)], 'Told', 'co -threat');
    const boss = play.setOn('Tank', Kind.enrage);
    const drawn = (name) => play.by(name, 'drewAggro').length;
    expect(await play.run(25, () => drawn('Told') > 0)).toBe(true);
    expect(drawn('Twin')).toBe(0);
    expect(play.blows('Told', boss).length).toBeGreaterThan(play.blows('Twin', boss).length);
  });

  test('co -boost saves a long cooldown, and +boost spends it', async () => {
    const party = [tank, ...twins({ ...rogue, spells: [Spell.adrenalineRush] })];
    const play = await ordered(party, 'Told', 'co -boost');
    play.setOn('Tank', Kind.enrage);
    await play.run(20);
    expect(['Told', 'Twin'].map((name) => play.hasCast(name, Spell.adrenalineRush))).toEqual([false, true]);
    await play.order('co +boost');
    expect(await play.run(15, () => play.hasCast('Told', Spell.adrenalineRush))).toBe(true);
  });

  test('co -cc controls nothing', async () => {
    const play = await ordered([tank, priest, mage], 'Mage', 'co -cc');
    for (const facing of [0, 0.3, 0.6]) play.setOn('Tank', Kind.fighter, facing);
    await play.run(8);
    expect(play.hasCast('Mage', Spell.polymorph)).toBe(false);
    await play.order('co +cc');
    expect(await play.run(8, () => play.hasCast('Mage', Spell.polymorph))).toBe(true);
  });

  test('save mana turns to the wand at half a pool', async () => {
    const play = await ordered([{ ...tank, level: 40 }, ...twins(mage)], 'Told', 'save mana');
    play.setOn('Tank', Kind.enrage);
    await play.run(0.5);
    for (const name of ['Told', 'Twin']) play.stage.setPower(name, 0.3);
    await play.run(14);
    expect(['Told', 'Twin'].map((name) => play.hasCast(name, Spell.fireball))).toEqual([false, true]);
    expect(play.hasCast('Told', Spell.wand)).toBe(true);
  });

  test('nc -buff leaves a member unbuffed', async () => {
    const play = await ordered([priest], 'Priest', 'nc -buff');
    await play.run(2);
    const buffs = () => play.casts('Priest', Spell.fortitude).length;
    const before = buffs();
    play.stage.kill('Hal');
    play.stage.revive('Hal');
    await play.run(15);
    expect(buffs()).toBe(before);
    await play.order('nc +buff');
    expect(await play.run(20, () => buffs() > before)).toBe(true);
  });

  test('nc -food rests with no meal', async () => {
    const play = await ordered(twins(tank), 'Told', 'nc -food');
    const hasEaten = (name) => play.by(name, 'usedItem').length > 0;
    for (const name of ['Told', 'Twin']) play.stage.setHealth(name, 0.1);
    await play.run(6);
    expect(['Told', 'Twin'].map(hasEaten)).toEqual([false, true]);
    await play.order('nc +food');
    expect(await play.run(4, () => hasEaten('Told'))).toBe(true);
  });

  test.each([
    ['co -passive', (play) => play.order('co -passive')],
    [
      "the operator's command",
      (play) => play.play.order('Told', { command: 'replace', activity: { type: 'follow' } }),
    ],
  ])('co +passive keeps it out of a fight until %s', async (_, end) => {
    const play = await ordered([tank, ...twins(rogue)], 'Told', 'co +passive');
    const boss = play.setOn('Tank', Kind.enrage);
    const fights = (name) => play.blows(name, boss).length > 0;
    await play.run(12);
    expect(['Told', 'Twin'].map(fights)).toEqual([false, true]);
    await end(play);
    expect(await play.run(8, () => fights('Told'))).toBe(true);
    expect(play.stage.groupOf('Hal')).toContain('Told');
  });
});
