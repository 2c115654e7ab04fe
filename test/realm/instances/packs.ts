import { expect, test } from 'vitest';
import { distance } from '../../../src/atlas/space.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { guidKind } from '../../../src/protocol/guid.ts';
import { Beast } from '../arena.ts';
import { at, BOSS, guidOf, link, openDen, spawnOf } from './den.ts';

const boss = spawnOf(9001, BOSS, at(15));
const Spell = {
  lesserHeal: 2050,
  taunt: 355,
  defensiveStance: 71,
  resurrection: 2006,
  counter: 2139,
  battleShout: 5242,
};

async function fightBoss(arts, ...classes) {
  const den = await openDen({ spawns: [boss], arts });
  const clients = den.party(...classes);
  for (const client of clients) den.enter(client);
  den.stage.setOn(guidOf(boss), 'Alda');
  return { den, clients };
}

test('links bring a whole pack, which has no leash, and whose dead come back when its leader gives up', async () => {
  const [left, right, loner] = [-25, 25, 45].map((west, i) => spawnOf(9002 + i, Beast.dummy, at(15, west)));
  const ties = { helps: true, calls: true, revives: true };
  const den = await openDen({
    spawns: [boss, left, right, loner],
    links: [link(left, boss, ties), link(right, boss, ties)],
  });
  const alda = den.join();
  den.enter(alda);
  den.stage.setOn(guidOf(left), 'Alda');
  expect(den.fighters()).toEqual([boss.id, left.id, right.id]);
  den.stage.kill(guidOf(right));
  den.stage.applySpell(guidOf(boss), 122, 30_000);
  den.run(20_000);
  expect(den.fighters()).toEqual([boss.id, left.id]);
  den.stage.kill('Alda');
  den.run(1000);
  expect([den.fighters(), den.stage.isAlive(guidOf(right))]).toEqual([[], true]);
  expect(den.realm.runs()[0].wipes[0].cause).toBe(
    'Old Tooth, with 100% left, and 2 others; the warrior died alone',
  );
});

test('followers keep beside a patrol, round after round', async () => {
  const patrol = [at(10, 12), at(10, -12)].map((stop) => ({ ...stop, waitMs: 2000 }));
  const [leader, follower] = [0, 3].map((north, i) =>
    spawnOf(9002 + i, Beast.dummy, at(10 + north), { patrol }),
  );
  const den = await openDen({
    spawns: [leader, follower],
    links: [link(follower, leader, { follows: true })],
  });
  den.enter(den.join());
  const samples = Array.from({ length: 60 }, () => {
    den.run(2000);
    return [leader, follower].map((spawn) => den.stage.placeOf(guidOf(spawn)));
  });
  const wests = samples.map(([, { y }]) => y - at(0).y);
  // They may go round the town's well on either side.
  const gaps = samples.map(([a, b]) => distance(a, b)).sort((a, b) => a - b);
  expect([gaps[30] < 4, gaps[59] < 10]).toEqual([true, true]);
  expect(Math.max(...wests.slice(30)) - Math.min(...wests.slice(30))).toBeGreaterThan(20);
});

test('healing draws half its points in threat, and a taunt takes the foe back', async () => {
  const { den, clients } = await fightBoss([], 'warrior', 'priest');
  const [alda, bren] = clients;
  den.stage.teach('Alda', Spell.taunt);
  den.stage.teach('Alda', Spell.defensiveStance);
  alda.cast(Spell.defensiveStance);
  den.run(3000);
  den.stage.setHealth('Alda', 0.5);
  bren.cast(Spell.lesserHeal, alda.guid);
  den.run(2000);
  const [{ points }] = den.deeds('healed');
  expect([den.stage.threatOf(guidOf(boss), 'Bren'), den.stage.victimOf(guidOf(boss))]).toEqual([
    points / 2,
    'Bren',
  ]);
  alda.face(den.stage.placeOf(guidOf(boss)));
  alda.cast(Spell.taunt, guidOf(boss));
  den.run(5000);
  expect(den.deeds('drewAggro').map(({ bot }) => bot)).toEqual(['Alda', 'Bren', 'Alda']);
  expect([den.deeds('taunted').length, den.stage.threatOf(guidOf(boss), 'Alda')]).toEqual([1, points / 2]);
});

test('a boss calls its adds once, and they join the fight', async () => {
  const { den, clients } = await fightBoss(['adds'], 'warrior');
  const attackers = () => new Set(clients[0].all('SMSG_ATTACKSTART').map(({ attacker }) => attacker)).size;
  den.run(4000);
  expect(attackers()).toBe(1);
  den.stage.setHealth(guidOf(boss), 0.5);
  den.run(10_000);
  expect(attackers()).toBe(3);
});

test('a boss lays fire under a foe, and turns from one that it has frightened', async () => {
  const { den, clients } = await fightBoss(['ground', 'fear'], 'warrior', 'mage');
  const [alda, bren] = clients;
  den.put(bren, at(-14));
  den.stage.setOn(guidOf(boss), 'Bren');
  den.runUntil(() => alda.last('SMSG_PERIODICAURALOG'));
  expect(alda.last('SMSG_PERIODICAURALOG').caster).toBe(guidOf(boss));
  den.runUntil(() => alda.last('SMSG_CLIENT_CONTROL_UPDATE'));
  den.run(500);
  expect(den.stage.victimOf(guidOf(boss))).toBe('Bren');
});

test('a priest raises a ghost at its corpse, but not from afar', async () => {
  const den = await openDen();
  const [alda, bren] = den.party('warrior', 'priest');
  for (const client of [alda, bren]) den.enter(client);
  den.stage.kill('Alda');
  alda.ask('CMSG_REPOP_REQUEST');
  den.put(bren, at(45));
  const corpse = [...bren.objects.keys()].find((guid) => guidKind(guid) === 'corpse');
  const raise = () =>
    bren.ask('CMSG_CAST_SPELL', {
      spell: Spell.resurrection,
      targets: { flags: TargetFlag.allyCorpse, corpse },
    });
  raise();
  expect(den.book('Bren').castRefusals).toEqual({ outOfRange: 1 });
  den.put(bren, at(5));
  raise();
  den.runUntil(() => alda.last('SMSG_RESURRECT_REQUEST'), 11_000);
  alda.ask('CMSG_RESURRECT_RESPONSE', { caster: bren.guid, accepted: true });
  den.run(200);
  expect([den.book().alive, den.book().place, bren.objects.has(alda.guid)]).toEqual([true, at(5), true]);
});

test('a counterspell stops a heal', async () => {
  const { den, clients } = await fightBoss(['heal'], 'mage');
  const [alda] = clients;
  const heals = () => alda.all('SMSG_SPELL_START').filter(({ caster }) => caster === guidOf(boss));
  den.stage.teach('Alda', Spell.counter);
  den.stage.setLevel('Alda', 40);
  den.stage.setHealth(guidOf(boss), 0.3);
  den.runUntil(() => heals().length > 0);
  alda.cast(Spell.counter, guidOf(boss));
  den.run(9000);
  expect(den.deeds('interrupted')).toMatchObject([{ target: guidOf(boss), spell: heals()[0].spell }]);
  expect(alda.all('SMSG_SPELLHEALLOG')).toEqual([]);
});

test('a cleave strikes one who stands beside the victim, and a shout reaches the group', async () => {
  const { den, clients } = await fightBoss(['cleave'], 'warrior', 'mage');
  const [alda, bren] = clients;
  den.stage.setPower('Alda', 1);
  alda.cast(Spell.battleShout);
  expect(bren.heard.some(({ name, hits }) => name === 'SMSG_SPELL_GO' && hits.includes(bren.guid))).toBe(
    true,
  );
  den.runUntil(() => bren.all('SMSG_SPELLNONMELEEDAMAGELOG').some(({ target }) => target === bren.guid));
  expect(den.stage.victimOf(guidOf(boss))).toBe('Alda');
});
