import { expect, test } from 'vitest';
import { emptied } from '../../harness/sim/scenario/scenery.ts';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { CreatureRank } from '../../src/atlas/content.ts';
import { Effect } from '../../src/atlas/spells.ts';
import { setMark } from '../../src/client/group-actions.ts';
import { landmarksOf, onEachSeed, scenario } from '../support/scenario.ts';
import { testWorld } from '../support/worlds.ts';

const Spell = {
  wand: 5019,
  polymorph: 118,
  fortitude: 1243,
  intellect: 1459,
  might: 19740,
  wisdom: 19742,
  salvation: 1038,
  devotion: 465,
  retribution: 7294,
  resurrection: 2006,
  redemption: 7328,
  heal: 2054,
  dispel: 527,
  catForm: 768,
  manaSpring: 5675,
  gift: 21849,
  mark: 1126,
  thorns: 467,
  kick: 1766,
  shieldBash: 72,
  rebirth: 20484,
};
const SOULSTONE = 5232;
const [THUG, MENDER, CASTER] = ['raider', 'mender', 'caster'].map((kind) => creatureId(kind, 26));

const member = (name, className, spec, more = {}) => ({
  name,
  class: className,
  spec,
  level: 26,
  kit: 'usual',
  race: { druid: 'night-elf', shaman: 'orc' }[className] ?? 'human',
  ...more,
});
const tank = (more) => member('Tank', 'warrior', 'protection', more);
const priest = (more) => member('Priest', 'priest', 'holy', more);

/** Three kinds of creature are made elites that last and never run. The caster casts without a pause. */
const hardened = (atlas) => ({
  creatures: atlas.table('creatures').map((creature) =>
    [THUG, MENDER, CASTER].includes(creature.id)
      ? {
          ...creature,
          rank: CreatureRank.elite,
          health: [2400, 2400],
          mana: [5000, 5000],
          damage: [60, 70],
        }
      : creature,
  ),
  creatureTactics: atlas.table('creatureTactics').map(({ id, casts }) => ({
    id,
    casts: id === CASTER ? casts.map((cast) => ({ ...cast, repeatMs: [1000, 1000] })) : casts,
  })),
});

const worlds = new Map();

/** The tests of a seed share one atlas, and so its indexes. */
async function worldOf(seed) {
  if (!worlds.has(seed)) {
    const atlas = emptied(await testWorld(seed));
    worlds.set(seed, atlas.altered({ content: hardened(atlas) }));
  }
  return worlds.get(seed);
}

async function party(seed, [first, ...others], more = {}) {
  const { start } = await landmarksOf(seed);
  const play = await scenario({ seed, grouped: true, world: await worldOf(seed), others, ...first, ...more });
  const guidOf = (name) => play.stage.guidOf(name);
  const spellOf = ({ spell }) => play.atlas.find('spells', spell);
  const by = (name, kind) => play.deeds(kind).filter(({ bot }) => bot === name);
  await play.run(1);
  return {
    ...play,
    guidOf,
    spellOf,
    by,
    casts: (firstRank) => play.deeds('cast').filter((deed) => spellOf(deed).firstRank === firstRank),
    setOn(name, entry, facing = 0) {
      const guid = play.stage.spawn(entry, play.beside(start, facing, 22));
      play.stage.setOn(guid, name);
      return guid;
    },
  };
}

onEachSeed("a party's support", (seed) => {
  test('P1 a new healer stops wanding and heals a tank at 40%', async () => {
    const play = await party(seed, [tank(), priest({ mana: 0.7 })]);
    play.setOn('Tank', THUG);
    expect(await play.run(12, () => play.casts(Spell.wand).length > 0)).toBe(true);
    const shots = play.casts(Spell.wand).length;
    play.stage.setHealth('Tank', 0.4);
    const isHealed = () => play.by('Priest', 'healed').some(({ points }) => points > 150);
    expect(await play.run(5.5, isHealed)).toBe(true);
    expect(play.by('Priest', 'healed').at(-1).target).toBe(play.guidOf('Tank'));
    expect(play.casts(Spell.wand).length).toBeLessThanOrEqual(shots + 1);
    expect(play.violations).toEqual([]);
  });

  test('P2 a healer at 5% mana drinks before it tops up a tank at 60%', async () => {
    const play = await party(seed, [tank({ health: 0.6, bags: [] }), priest({ mana: 0.05 })]);
    play.play.order('Priest', { command: 'replace', activity: { type: 'grind' } });
    await play.run(8);
    const [{ item }] = play.by('Priest', 'usedItem');
    expect(play.atlas.find('items', item).name).toMatch(/water/);
    expect(play.by('Priest', 'healed')).toEqual([]);
  });

  test('P9 of three enemies one is sheeped and left alone, until the tank breaks it', async () => {
    const play = await party(seed, [
      tank(),
      priest(),
      member('Mage', 'mage', 'frost'),
      member('Rogue', 'rogue', 'combat'),
    ]);
    const foes = [0, 0.15, 0.3].map((facing) => play.setOn('Tank', THUG, facing));
    const living = () => foes.filter((guid) => play.stage.isAlive(guid));
    expect(await play.run(150, () => living().length === 1)).toBe(true);
    expect([...new Set(play.casts(Spell.polymorph).map(({ target }) => target))]).toEqual(living());
    expect(play.deeds('brokeControl')).toEqual([]);
    const sheepings = play.casts(Spell.polymorph).length;
    expect(await play.run(60, () => living().length === 0)).toBe(true);
    expect(new Set(play.deeds('brokeControl').map(({ bot }) => bot))).toEqual(new Set(['Tank']));
    expect(play.casts(Spell.polymorph).length).toBeLessThanOrEqual(sheepings + 1);
    expect(play.deeds('died')).toEqual([]);
    expect(play.violations).toEqual([]);
  });
});

test.each(['priest', 'paladin', 'druid'])(
  'a %s keeps a tank alive under two elites, and wastes little',
  async (name) => {
    const healer = member('Healer', name, name === 'druid' ? 'restoration' : 'holy');
    const play = await party(1, [tank(), healer, member('Rogue', 'rogue', 'combat')]);
    const foes = [0, 0.2].map((facing) => play.setOn('Tank', THUG, facing));
    expect(await play.run(120, () => !foes.some((guid) => play.stage.isAlive(guid)))).toBe(true);
    const total = (key) => play.by('Healer', 'healed').reduce((sum, deed) => sum + deed[key], 0);
    expect(play.deeds('died')).toEqual([]);
    expect(total('points')).toBeGreaterThan(1000);
    expect(total('overheal') / total('points')).toBeLessThan(0.15);
  },
);

test('two healers do not both heal one wound', async () => {
  const play = await party(1, [
    tank(),
    priest({ mana: 0.65 }),
    member('Second', 'priest', 'holy', { mana: 0.65 }),
  ]);
  play.setOn('Tank', THUG);
  await play.run(3);
  play.stage.setHealth('Tank', 0.45);
  await play.run(6);
  const heals = play.deeds('healed').filter(({ points }) => points > 150);
  expect(heals).toHaveLength(1);
});

test('a healer gives up a heal when the wound is gone', async () => {
  const play = await party(1, [tank(), priest({ mana: 0.65 })]);
  play.setOn('Tank', THUG);
  await play.run(1);
  play.stage.setHealth('Tank', 0.4);
  await play.run(2.2);
  play.stage.setHealth('Tank', 1);
  await play.run(3);
  expect(play.by('Priest', 'castCutShort')).toMatchObject([{ cause: 'cancelled' }]);
  expect(play.by('Priest', 'healed')).toEqual([]);
});

test('a hybrid leaves healing to the healer, until that has no mana', async () => {
  const play = await party(1, [tank(), priest(), member('Druid', 'druid', 'balance')]);
  play.setOn('Tank', THUG);
  await play.run(2);
  play.stage.setHealth('Tank', 0.5);
  await play.run(6);
  expect(play.by('Druid', 'healed')).toEqual([]);
  play.stage.setPower('Priest', 0);
  play.stage.emptyBags('Priest');
  play.stage.setHealth('Tank', 0.4);
  expect(await play.run(8, () => play.by('Druid', 'healed').length > 0)).toBe(true);
});

test('a cat that is left as the only one who can heal does so, and stays out of its form', async () => {
  const play = await party(1, [tank(), priest(), member('Druid', 'druid', 'feral', { bags: [] })]);
  const foe = play.setOn('Tank', THUG);
  await play.run(5);
  play.stage.kill('Priest');
  play.stage.setHealth('Tank', 0.4);
  await play.run(2);
  const shifts = play.casts(Spell.catForm).length;
  expect(shifts).toBe(1);
  await play.run(20, () => !play.stage.isAlive(foe));
  expect(play.by('Druid', 'healed').length).toBeGreaterThan(0);
  expect(play.casts(Spell.catForm)).toHaveLength(shifts);
  expect(play.stage.isAlive('Tank')).toBe(true);
});

test('a shaman heals, and sets a totem once', async () => {
  const orc = { race: 'orc' };
  const play = await party(1, [
    tank(orc),
    member('Shaman', 'shaman', 'restoration'),
    member('Rogue', 'rogue', 'combat', orc),
  ]);
  const foe = play.setOn('Tank', THUG);
  await play.run(2);
  play.stage.setHealth('Tank', 0.45);
  expect(await play.run(60, () => !play.stage.isAlive(foe))).toBe(true);
  expect(play.by('Shaman', 'healed').some(({ points }) => points > 150)).toBe(true);
  expect(play.casts(Spell.manaSpring)).toHaveLength(1);
});

test('interrupts are taken in turn, one for each cast', async () => {
  const rogues = ['One', 'Two'].map((name) => member(name, 'rogue', 'combat'));
  const play = await party(1, [tank({ missingSpells: [Spell.shieldBash] }), priest(), ...rogues]);
  const foe = play.setOn('Tank', CASTER);
  await play.run(90, () => !play.stage.isAlive(foe));
  const stopped = play.deeds('interrupted');
  expect(new Set(stopped.map(({ bot }) => bot))).toEqual(new Set(['One', 'Two']));
  // One may miss.
  expect(play.casts(Spell.kick).length).toBeLessThanOrEqual(stopped.length + 1);
});

test('a lone interrupt is saved for a heal', async () => {
  const play = await party(1, [
    tank({ missingSpells: [Spell.shieldBash] }),
    priest(),
    member('Rogue', 'rogue', 'combat'),
  ]);
  const foe = play.setOn('Tank', MENDER);
  await play.run(90, () => !play.stage.isAlive(foe));
  const stopped = play.deeds('interrupted').map((deed) => play.spellOf(deed).effects[0].kind);
  expect(stopped).toContain(Effect.heal);
});

test("a human leader's control mark chooses the sheep, though there are only two foes", async () => {
  const humans = [{ ...member('Hal', 'rogue', 'combat'), steps: [] }];
  const play = await party(1, [tank(), priest(), member('Mage', 'mage', 'frost')], { humans });
  const guids = [0, 0.2].map((facing) => play.setOn('Tank', creatureId('raider', 24), facing));
  await play.run(0.2);
  setMark(play.play.humans[0].client, 'moon', guids[0]);
  await play.run(60, () => !play.stage.isAlive(guids[1]));
  expect(play.casts(Spell.polymorph)[0]).toMatchObject({ target: guids[0] });
  expect(guids.map((guid) => play.stage.isAlive(guid))).toEqual([true, false]);
});

test('a healer leaves a wound to a human who is already healing it', async () => {
  const steps = [
    { do: 'wait', for: 3 },
    { do: 'cast', spell: Spell.heal, target: 'Tank' },
  ];
  const humans = [{ ...member('Hal', 'priest', 'shadow'), steps }];
  const play = await party(1, [tank(), priest({ mana: 0.65 })], { humans, scripted: true });
  play.setOn('Tank', THUG);
  await play.run(2.5);
  play.stage.setHealth('Tank', 0.5);
  await play.run(4.5);
  expect(play.deeds('healed').map(({ bot }) => bot)).toEqual(['Hal']);
});

test('of two who could lift a debuff, one does', async () => {
  const play = await party(1, [tank(), priest(), member('Second', 'priest', 'shadow')]);
  play.setOn('Tank', THUG);
  await play.run(1);
  play.stage.applySpell('Tank', Spell.polymorph);
  await play.run(5);
  expect(play.casts(Spell.dispel)).toMatchObject([{ bot: 'Priest', target: play.guidOf('Tank') }]);
});

test('a warlock puts a soulstone on the healer, who rises by it', async () => {
  const play = await party(1, [tank(), priest(), member('Warlock', 'warlock', 'affliction')]);
  play.play.order('Warlock', { command: 'replace', activity: { type: 'grind' } });
  await play.run(90, () => play.by('Warlock', 'usedItem').some(({ item }) => item === SOULSTONE));
  await play.run(1);
  play.stage.kill('Priest');
  expect(await play.run(25, () => play.by('Priest', 'resurrected').length > 0)).toBe(true);
});

test('each of the dead has one raiser', async () => {
  const paladin = member('Paladin', 'paladin', 'retribution', { spells: [Spell.redemption] });
  const play = await party(1, [tank(), priest(), paladin, member('Rogue', 'rogue', 'combat')]);
  for (const name of ['Tank', 'Rogue']) play.stage.kill(name);
  for (const name of ['Priest', 'Paladin'])
    play.play.order(name, { command: 'replace', activity: { type: 'grind' } });
  expect(await play.run(30, () => play.deeds('resurrected').length === 2)).toBe(true);
  expect(play.casts(Spell.resurrection)).toHaveLength(1);
  expect(play.casts(Spell.redemption)).toHaveLength(1);
  expect(play.deeds('released')).toEqual([]);
});

test('a druid raises the healer in mid-fight', async () => {
  const druid = member('Druid', 'druid', 'balance');
  const play = await party(1, [tank(), priest(), druid]);
  const foe = play.setOn('Tank', THUG);
  await play.run(3);
  play.stage.kill('Priest');
  expect(await play.run(10, () => play.stage.isAlive('Priest'))).toBe(true);
  expect(play.casts(Spell.rebirth)).toHaveLength(1);
  expect(play.stage.isAlive(foe)).toBe(true);
});

test('a buff is not cast over its like for a whole party', async () => {
  const play = await party(1, [tank({ level: 60 }), member('Druid', 'druid', 'restoration')]);
  play.stage.applySpell('Tank', Spell.gift);
  await play.run(1);
  play.play.order('Druid', { command: 'replace', activity: { type: 'grind' } });
  await play.run(10);
  const onTank = (spell) => play.casts(spell).filter(({ target }) => target === play.guidOf('Tank'));
  expect([onTank(Spell.mark).length, onTank(Spell.thorns).length]).toEqual([0, 1]);
});

test('buffs go to those who can use them, and two of a class give none twice', async () => {
  const members = [
    tank(),
    priest(),
    member('Mage', 'mage', 'frost'),
    member('First', 'paladin', 'holy'),
    member('Second', 'paladin', 'retribution'),
  ];
  const play = await party(1, members);
  for (const { name } of members.slice(1))
    play.play.order(name, { command: 'replace', activity: { type: 'grind' } });
  await play.run(90);
  const bearers = (spell) =>
    play
      .casts(spell)
      .map(({ target }) => members.find(({ name }) => play.guidOf(name) === target).name)
      .sort();
  expect(bearers(Spell.fortitude)).toEqual(['First', 'Mage', 'Priest', 'Second', 'Tank']);
  expect(bearers(Spell.intellect)).toEqual(['First', 'Mage', 'Priest', 'Second']);
  expect(bearers(Spell.might)).toContain('Tank');
  expect(bearers(Spell.wisdom).filter((name) => name === 'Mage')).toHaveLength(1);
  expect(bearers(Spell.salvation)).toContain('Mage');
  expect(bearers(Spell.salvation)).not.toContain('Tank');
  expect([play.casts(Spell.devotion).length, play.casts(Spell.retribution).length]).toEqual([1, 1]);
});
