import { expect, test } from 'vitest';
import { flawOf } from '../../harness/world/quests/flaws.ts';
import { CreatureRank } from '../../src/atlas/content.ts';
import { pathLength } from '../../src/atlas/space.ts';
import { surveyQuests } from '../../src/decision/quests/survey.ts';
import { planTour } from '../../src/decision/quests/tour.ts';
import { between, seededRandom } from '../../src/runtime/random.ts';
import { botsys, expectBadInput } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';
import { builderOf, drop } from './hamlet.ts';

const at = (x, y = 0) => ({ place: { map: 0, x, y, z: 0 } });

test('a tour keeps each chain in order, and an unbroken one together', () => {
  const random = seededRandom('tours');
  const somewhere = () => at(between(random, 0, 900), between(random, 0, 900));
  for (let run = 0; run < 50; run++) {
    const chains = Array.from({ length: 8 }, (_, i) => ({
      stops: Array.from({ length: 1 + (i % 4) }, somewhere),
      isUnbroken: i === 3,
    }));
    const tour = planTour(somewhere().place, chains);
    expect(tour).toHaveLength(20);
    for (const { stops } of chains) expect(tour.filter((stop) => stops.includes(stop))).toEqual(stops);
    const first = tour.indexOf(chains[3].stops[0]);
    expect(tour.slice(first, first + 4)).toEqual(chains[3].stops);
  }
});

test('three quests of one town, along one road, take one walk out and back', () => {
  const chains = [300, 100, 200].map((x) => ({ stops: [at(0), at(x), at(0)], isUnbroken: false }));
  expect(pathLength(planTour(at(0).place, chains).map(({ place }) => place))).toBe(600);
});

test('the survey names why each quest cannot be done', async () => {
  const b = await builderOf();
  const kill = (id) => ({ objectives: [{ kind: 'creature', id, count: 1, slot: 0 }] });
  const bring = (id) => ({ objectives: [{ kind: 'item', id, count: 2 }] });
  const [rare, shared] = [b.item(), b.item()];
  const common = {
    ...drop(b.add('referenceLoot', { drops: [{ ...drop(shared, 0), group: 1 }] })),
    reference: true,
  };
  b.beast([b.field], { drops: [drop(rare, 0.5), common] });
  const scripted = b.quest({ objectives: [{ kind: 'event' }] });
  const wanted = [
    [scripted, 'scripted'],
    [b.quest(bring(shared)), undefined],
    [b.quest({ after: [[scripted], [2]] }), undefined],
    [b.quest({ after: [[scripted, 2]] }), 'prerequisite'],
    [b.quest({ id: 900, after: [[900]] }), 'prerequisite'],
    [b.quest(bring(rare)), 'rare_drop'],
    [b.quest(bring(b.item())), 'no_source'],
    [b.quest(kill(b.beast([]))), 'not_spawned'],
    [b.quest(kill(b.giver)), 'not_attackable'],
    [b.quest(kill(b.beast([b.field], { rank: CreatureRank.elite }))), 'needs_group'],
    [b.quest({ givers: [] }), 'no_giver'],
    [b.quest({ enders: b.contacts(b.person([])) }), 'no_ender'],
    [b.quest({ classes: 1 << 5 }), 'no_character'],
    [b.quest({ repeatable: true }), 'repeatable'],
    [b.quest({ event: 1 }), 'seasonal'],
  ];
  const verdicts = surveyQuests(b.atlas.altered({ content: b.rows }));
  expect(verdicts.map(({ quest, flaw }) => [quest.id, flaw])).toEqual(wanted);
});

test('in a generated world it finds the quests that are visibly broken, and passes the sound ones for one', async () => {
  const visible = { noSpawn: 'not_spawned', noEnder: 'no_ender', noDrop: 'no_source' };
  for (const { quest, flaw } of surveyQuests(await testWorld())) {
    if (flaw !== 'no_character')
      expect(flaw, quest.name).toBe(quest.players ? 'needs_group' : visible[flawOf(quest.id)]);
  }
});

test('botsys quests accounts for every quest, and refuses a file that is not there', async () => {
  const atlas = await testWorld();
  const { quests, doable, reasons } = JSON.parse(
    (await botsys(['quests', '--atlas', atlas.path, '--json'])).stdout,
  );
  expect(quests).toBe(atlas.table('quests').length);
  expect(doable + reasons.flatMap((reason) => reason.quests).length).toBe(quests);
  expectBadInput(await botsys(['quests', '--atlas', 'absent.atlas']), /absent\.atlas/);
});
