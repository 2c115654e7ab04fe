import { expect } from 'vitest';
import { greyLevel } from '../../../src/atlas/levels.ts';
import { distance } from '../../../src/atlas/space.ts';
import { closeLoot, openLoot, takeLoot } from '../../../src/client/actions.ts';
import { countOf } from '../../../src/client/inventory.ts';
import { isInCombat, isLootable, isTappedByOther, yardsTo } from '../../../src/client/units.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { expectBetween, expectNear } from '../suite/figures.ts';
import { standsStill } from '../suite/scout.ts';

const FROM_KILL = ({ victim }) => victim !== 0;
const carriesMoney = ({ copper }) => copper[0] > 0;

export const rewards = {
  async 'kills of its own level give 50 experience each, and at last a level'({
    scout,
    atlas,
    join,
    slay,
    until,
  }) {
    const isGame = ({ template, attitude }) =>
      attitude === 'neutral' && template.level[1] === 1 && template.experienceRate === 1;
    const { spawn } = scout.resident(
      'wandering creature of level 1',
      (resident) => isGame(resident) && !standsStill(resident.spawn),
    );
    const entries = new Set(scout.residents.filter(isGame).map(({ template }) => template.id));
    // Those that stand still belong to other cases.
    const posts = scout.residents.map((resident) => resident.spawn).filter(standsStill);
    const warrior = await join('warrior', { at: spawn });
    const isFree = (unit) =>
      entries.has(unit.entry) &&
      unit.health === 100 &&
      !isInCombat(unit) &&
      posts.every((post) => distance(post, unit) > 1);
    const nearest = () =>
      [...warrior.view.units.values()]
        .filter(isFree)
        .sort((a, b) => yardsTo(warrior.client, a) - yardsTo(warrior.client, b))[0];
    const tape = warrior.listen();
    while (warrior.self.level === 1) {
      const prey = await until('prey', nearest);
      await slay(warrior, prey);
      expect((await tape.first('SMSG_LOG_XPGAIN', { victim: prey.guid })).experience).toBe(50);
    }
    const [first, second] = scout.origin('warrior').levels;
    const { level, health } = await tape.first('SMSG_LEVELUP_INFO');
    expect(level).toBe(2);
    // vMaNGOS counts in what the new stamina gives.
    expect([0, 10 * (second.stamina - first.stamina)]).toContain(health - (second.health - first.health));
    const { self, view } = warrior;
    expect([self.health, view.fields[PlayerField.nextLevelExperience]]).toEqual([
      self.maxHealth,
      atlas.table('realm').experienceToNext[1],
    ]);
  },

  async 'a lower creature gives less experience, and a grey one none'({
    scout,
    join,
    meet,
    put,
    slay,
    wait,
  }) {
    // To the one it is the lowest that is not grey, and to the other the highest that is.
    const levels = [7, 8];
    const preyLevel = greyLevel(levels[1]);
    const quarries = levels.map(() =>
      scout.quarry({
        what: `creature of level ${preyLevel}`,
        test: (template) => template.level.every((each) => each === preyLevel),
      }),
    );
    const gainsOf = async (level, index) => {
      const warrior = await join('warrior', { level });
      const tape = warrior.listen();
      await put(warrior, quarries[index].at(3));
      await slay(warrior, await meet(warrior, quarries[index]));
      await wait(1000);
      expect(tape.all('SMSG_PARTYKILLLOG', { killer: warrior.guid })).toHaveLength(1);
      return tape.all('SMSG_LOG_XPGAIN', FROM_KILL);
    };
    const [green, grey] = await Promise.all(levels.map(gainsOf));
    expect([green.length, grey.length]).toEqual([1, 0]);
    expectNear(
      green[0].experience,
      (5 * levels[0] + 45) * (1 - (levels[0] - preyLevel) / 5),
      1,
      'the experience',
    );
  },

  // CMaNGOS closes an emptied window itself; vMaNGOS waits to be asked.
  async 'the killer takes the money and items that the atlas allows, and then nothing is left'({
    scout,
    atlas,
    join,
    meet,
    slay,
    until,
    wait,
  }) {
    const quarry = scout.quarry({ what: 'creature with money', test: carriesMoney });
    const warrior = await join('warrior', { level: 8, at: quarry.at(3) });
    const { client, view } = warrior;
    const prey = await meet(warrior, quarry);
    await slay(warrior, prey);
    await until('the corpse to sparkle', () => isLootable(prey));
    openLoot(client, prey.guid);
    const { copper, items } = await until('the loot window', () => view.loot && structuredClone(view.loot));
    expectBetween(copper, quarry.template.copper, 'the money');
    const drops = atlas.find('creatureLoot', quarry.template.loot)?.drops ?? [];
    if (!drops.some(({ reference }) => reference))
      expect(drops.map(({ id }) => id)).toEqual(expect.arrayContaining(items.map(({ entry }) => entry)));
    const counts = () => items.map(({ entry }) => countOf(view, entry));
    const before = counts();
    takeLoot(
      client,
      view.loot.source,
      items.map(({ slot }) => slot),
    );
    await until('the money', () => view.fields[PlayerField.money] === copper);
    await wait(1000);
    expect(counts()).toEqual(items.map(({ count }, index) => before[index] + count));
    closeLoot(client);
    await until('the sparkle to end', () => !isLootable(prey));
  },

  async "another's kill is marked and does not sparkle, and one's own cannot be looted from 12 yards"({
    scout,
    join,
    meet,
    slay,
    stepTo,
    until,
    wait,
  }) {
    const quarry = scout.quarry({
      what: 'creature with money',
      test: (template) => carriesMoney(template) && template.health[0] > 50,
      yards: 12,
    });
    const [killer, other] = await Promise.all([
      join('warrior', { level: 6, at: quarry.at(3) }),
      join('mage', { at: quarry.at(2) }),
    ]);
    const [prey, seen] = [await meet(killer, quarry), await meet(other, quarry)];
    await Promise.all([slay(killer, prey), until('the mark of a tap', () => isTappedByOther(seen), 30_000)]);
    await until('the corpse to sparkle', () => isLootable(prey));
    expect([isTappedByOther(prey), isLootable(seen)]).toEqual([false, false]);
    await stepTo(killer, quarry.at(12));
    openLoot(killer.client, prey.guid);
    await wait(2000);
    expect(killer.view.loot).toBeUndefined();
  },
};
