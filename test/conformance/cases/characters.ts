import { expect } from 'vitest';
import { ClassId } from '../../../src/atlas/classes.ts';
import { distance } from '../../../src/atlas/space.ts';
import { carriedSlots, countIn, wornSlots } from '../../../src/client/inventory.ts';
import { CharCreateResult, CharDeleteResult } from '../../../src/protocol/constants/session.ts';
import { PlayerField, UnitField } from '../../../src/protocol/update-fields.ts';
import { changesOf, expectBetween, expectNear, expectTook, paceOf } from '../suite/figures.ts';
import { boltOf } from '../suite/spell-kinds.ts';

/** The emulators number their refusals of a name differently, but all from here. */
const FIRST_NAME_REFUSAL = 0x43;
const LOGIN_ORDER = [
  'SMSG_LOGIN_VERIFY_WORLD',
  'SMSG_ACCOUNT_DATA_TIMES',
  'SMSG_SET_REST_START',
  'SMSG_BINDPOINTUPDATE',
  'SMSG_TUTORIAL_FLAGS',
  'SMSG_INITIAL_SPELLS',
  'SMSG_ACTION_BUTTONS',
  'SMSG_INITIALIZE_FACTIONS',
  'SMSG_LOGIN_SETTIMESPEED',
  'SMSG_UPDATE_OBJECT',
  'SMSG_INIT_WORLD_STATES',
];
const [STAMINA, INTELLECT, SPIRIT] = [2, 3, 4].map((index) => UnitField.stats + index);

const poolFrom = (points, each) => Math.min(points, 20) + Math.max(0, points - 20) * each;

export const characters = {
  async 'a character is made, listed and deleted; bad names and a taken one are refused'({
    probe,
    scout,
    wait,
  }) {
    const owner = await probe();
    await owner.connect();
    await owner.clearAccount();
    for (const name of ['B', 'Abcdefghijklm', 'Br3n']) {
      expect(await owner.create('mage', { name }), name).toBeGreaterThanOrEqual(FIRST_NAME_REFUSAL);
    }
    expect(await owner.create('mage', { name: owner.name.toUpperCase() })).toBe(CharCreateResult.success);
    const listing = await owner.listing();
    expect(listing).toMatchObject({ race: scout.race, class: ClassId.mage, level: 1, firstLogin: true });
    expect(await owner.create('priest')).toBe(CharCreateResult.nameInUse);
    expect(await owner.ask('CMSG_CHAR_DELETE', listing, 'SMSG_CHAR_DELETE')).toMatchObject({
      result: CharDeleteResult.success,
    });
    await wait(2000);
    expect((await owner.characters()).map(({ name }) => name)).not.toContain(owner.name);
  },

  async "a login comes in order, and gives the atlas's place, spells, items and figures"({
    probe,
    scout,
    atlas,
  }) {
    const origin = scout.origin('priest');
    const priest = await probe();
    const tape = priest.listen();
    await priest.begin('priest');
    await tape.first('SMSG_INIT_WORLD_STATES');
    expect(tape.orderOf(LOGIN_ORDER)).toEqual(LOGIN_ORDER);
    const { view, self } = priest;
    expect(Math.min(...origin.starts.map((start) => distance(start, self)))).toBeLessThan(1);
    expect([...view.spells]).toEqual(expect.arrayContaining(origin.spells));
    const owned = [...wornSlots(view), ...carriedSlots(view)];
    expect(origin.items.map(({ id }) => ({ id, count: countIn(owned, id) }))).toEqual(origin.items);
    expect(view.fields[PlayerField.nextLevelExperience]).toBe(atlas.table('realm').experienceToNext[0]);
    const [{ health, mana, stamina, intellect }] = origin.levels;
    expect([view.fields[STAMINA], view.fields[INTELLECT]]).toEqual([stamina, intellect]);
    expect([self.maxHealth, self.maxMana]).toEqual([
      health + poolFrom(stamina, 10),
      mana + poolFrom(intellect, 15),
    ]);
    expect([self.health, self.mana]).toEqual([self.maxHealth, self.maxMana]);
  },

  // A tick on vMaNGOS is half of one on CMaNGOS.
  async 'health comes back every two seconds by spirit, and half as fast again when seated'(scene) {
    const warrior = await scene.join('warrior', { level: 30 });
    await scene.director.wound(warrior, 0.1);
    await scene.until('the wound', () => warrior.self.health < warrior.self.maxHealth / 2);
    const perTick = 2 * (1.26 * warrior.view.fields[SPIRIT] - 22.6);
    const standing = await changesOf(scene, 4, () => warrior.self.health, 25_000);
    expectTook(paceOf(standing), 2000, 'the time between ticks');
    const { by } = standing[2];
    expect(Math.min(Math.abs(by - perTick), Math.abs(by - perTick / 2)), `a tick of ${by}`).toBeLessThan(2);
    warrior.send('CMSG_STANDSTATECHANGE', { state: 1 });
    const seated = await changesOf(scene, 3, () => warrior.self.health);
    expectNear(seated[2].by, 1.5 * by, 2.5, 'a tick when seated');
  },

  async 'spirit brings no mana for five seconds after a cast'(scene) {
    const bolt = boltOf(scene.scout, 'mage');
    const quarry = scene.scout.quarry({ yards: 20, test: ({ health }) => health[0] > 50 });
    const mage = await scene.join('mage', { at: quarry.at(20) });
    await scene.cast(mage, bolt, await scene.meet(mage, quarry));
    const castAtMs = scene.now();
    await scene.wait(1000);
    const [tick] = await changesOf(scene, 1, () => mage.self.mana);
    expectBetween(tick.atMs - castAtMs, [4300, 7700], 'the wait for mana');
    expectNear(tick.by, mage.view.fields[SPIRIT] / 4 + 12.5, 2, 'a tick of mana');
  },
};
