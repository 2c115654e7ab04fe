import { expect, test } from 'vitest';
import { distance } from '../../src/atlas/space.ts';
import { onEachSeed, scenario } from '../support/scenario.ts';

const bot = (name, className, spec, more) => ({
  name,
  spec,
  class: className,
  race: 'human',
  level: 8,
  kit: 'usual',
  activity: { type: 'auto' },
  ...more,
});
const ALDA = bot('Alda', 'warrior', 'protection');
const BREN = bot('Bren', 'priest', 'holy');
const human = (name, ...steps) => ({ name, class: 'rogue', race: 'human', level: 8, steps });
const activitiesOf = ({ simulation }) =>
  Array.from(simulation.fleet.bots.values(), (each) => each.summary().activity);
const namesWith = ({ stage }, name) => stage.groupOf(name).toSorted();
const rolesOf = ({ simulation }, name) =>
  simulation.fleet.parties.of(name)?.briefing.members.map((member) => `${member.name} ${member.role}`);
const ms = (seconds) => seconds * 1000;

onEachSeed('a human’s party', (seed) => {
  const invitingBoth = ['Alda', 'Bren'].map((target) => ({ do: 'invite', target }));
  const together = (...steps) =>
    scenario({
      seed,
      scripted: true,
      ...ALDA,
      others: [BREN],
      humans: [human('Hal', ...invitingBoth, ...steps)],
    });

  test.each([
    ['loses its connection', [{ do: 'relog', after: 40 }]],
    ['logs out and in', [{ do: 'log-out' }, { do: 'wait', for: 20 }, { do: 'log-in' }, { do: 'accept' }]],
  ])('P14: the leader %s, and the group and its roles are kept', async (_, steps) => {
    const run = await together({ do: 'wait', for: 20 }, ...steps);
    await run.run(18);
    const roles = rolesOf(run, 'Alda');
    expect(roles).toEqual(expect.arrayContaining(['Alda tank', 'Bren healer', 'Hal melee']));
    await run.run(100);
    expect(namesWith(run, 'Hal')).toEqual(['Alda', 'Bren', 'Hal']);
    expect(run.stage.groupOf('Hal')[0]).toBe('Hal');
    expect(rolesOf(run, 'Alda')).toEqual(roles);
    expect(activitiesOf(run)).toEqual(['follow', 'follow']);
  });

  test.each([
    ['leaves', 'leave', 30],
    ['logs out for good', 'log-out', 300],
  ])('P14: the leader %s, and the bots go back to their own lives', async (_, step, seconds) => {
    const run = await together({ do: 'wait', for: 10 }, { do: step });
    await run.run(10);
    expect(activitiesOf(run)).toEqual(['follow', 'follow']);
    const isOver = () => namesWith(run, 'Alda').length === 0 && !activitiesOf(run).includes('follow');
    expect(await run.run(seconds, isOver)).toBe(true);
    await run.run(5);
    expect(run.simulation.fleet.parties.holds('alda')).toBe(false);
    expect(run.simulation.fleet.reasonsOf('Alda').why).toBeTruthy();
  });

  test('P15: two invitations cross, and one party forms', async () => {
    const humans = ['Hal', 'Ida'].map((name) => human(name, { do: 'invite', target: 'Alda' }));
    const run = await scenario({ seed, scripted: true, ...ALDA, humans });
    await run.run(120);
    const [alda, other, ...more] = namesWith(run, 'Alda');
    expect([alda, more]).toEqual(['Alda', []]);
    expect(Array.from(run.simulation.fleet.parties.all, ({ purpose }) => purpose.master.name)).toEqual([
      other,
    ]);
  });

  test.each([
    ['with an Activity of the operator’s', { activity: { type: 'grind' } }, {}],
    ['under groupsWith: masters', {}, { groupsWith: 'masters' }],
  ])('a bot %s declines a stranger', async (_, own, realm) => {
    const humans = [human('Hal', { do: 'invite', target: 'Alda' })];
    const run = await scenario({ seed, scripted: true, ...ALDA, ...own, humans, realm });
    await run.run(15);
    expect(run.stage.groupOf('Alda')).toEqual([]);
    expect(run.deeds('declined')).toHaveLength(1);
  });

  test('the operator’s command comes before the party’s', async () => {
    const run = await together();
    await run.run(10);
    run.assign({ type: 'grind' });
    await run.run(5);
    expect(activitiesOf(run)).toEqual(['grind', 'follow']);
    await run.run(100);
    expect(namesWith(run, 'Hal')).toEqual(['Bren', 'Hal']);
    expect(activitiesOf(run)).toEqual(['grind', 'follow']);
  });

  test('!group brings those roles, of the player’s level, and hands over the lead', async () => {
    const far = { at: { from: 'graveyard' } };
    const others = [
      { ...BREN, ...far },
      bot('Cole', 'mage', 'frost', far),
      bot('Dara', 'priest', 'holy', { level: 30 }),
    ];
    const steps = [{ do: 'whisper', to: 'Alda', text: '!group healer dps' }, { do: 'accept' }];
    const run = await scenario({ seed, scripted: true, ...ALDA, others, humans: [human('Hal', ...steps)] });
    const isNear = (name) => distance(run.stage.placeOf(name), run.stage.placeOf('Hal')) < 15;
    expect(await run.run(180, () => run.simulation.nowMs > ms(30) && isNear('Bren') && isNear('Cole'))).toBe(
      true,
    );
    expect(namesWith(run, 'Hal')).toEqual(['Bren', 'Cole', 'Hal']);
    expect(run.stage.groupOf('Hal')[0]).toBe('Hal');
  });
});
