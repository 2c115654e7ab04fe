import { expect } from 'vitest';
import { SpellModifier } from '../../../src/atlas/spells.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { spellsOf } from '../suite/kit.ts';

const pointsOf = ({ view }) => view.fields[PlayerField.talentPoints];
const talentOf = (scout, spell) =>
  scout.row('talents', `talent of spell ${spell}`, ({ ranks }) => ranks[0] === spell);

export const talents = {
  async 'a talent takes a point, replaces its lower rank, and changes the spells that it names'({
    scout,
    join,
    meet,
    cast,
    until,
  }) {
    const [ball] = spellsOf(scout, 133);
    const { id, ranks } = talentOf(scout, 11_069);
    const quarry = scout.quarry({ yards: 20 });
    const mage = await join('mage', { level: 12, at: quarry.at(20) });
    await until('three points', () => pointsOf(mage) === 3);
    const tape = mage.listen();
    for (const rank of [0, 1]) {
      mage.send('CMSG_LEARN_TALENT', { talent: id, rank });
      await until(`rank ${rank + 1}`, () => mage.view.spells.has(ranks[rank]) && pointsOf(mage) === 2 - rank);
    }
    expect(mage.view.spells.has(ranks[0])).toBe(false);
    await tape.first('SMSG_SET_FLAT_SPELL_MODIFIER', {
      bit: 0,
      modifier: SpellModifier.castTime,
      amount: -200,
    });
    const casting = await cast(mage, ball, await meet(mage, quarry));
    expect((await casting.first('SMSG_SPELL_START', { caster: mage.guid })).castTimeMs).toBe(
      ball.castMs - 200,
    );
  },

  async 'a row opens after five points in its tree; until then the server says nothing'({
    scout,
    join,
    until,
    wait,
  }) {
    const [first, second] = [12_320, 12_324].map((spell) => talentOf(scout, spell));
    const warrior = await join('warrior', { level: 15 });
    await until('six points', () => pointsOf(warrior) === 6);
    warrior.send('CMSG_LEARN_TALENT', { talent: second.id, rank: 0 });
    await wait(1000);
    expect([pointsOf(warrior), warrior.view.spells.has(second.ranks[0])]).toEqual([6, false]);
    // Several ranks may be taken at once.
    warrior.send('CMSG_LEARN_TALENT', { talent: first.id, rank: 4 });
    await until('five to be spent', () => pointsOf(warrior) === 1);
    warrior.send('CMSG_LEARN_TALENT', { talent: second.id, rank: 0 });
    await until('the second row', () => warrior.view.spells.has(second.ranks[0]));
  },
};
