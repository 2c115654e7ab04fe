import type { TrainerOffer } from '../../atlas/content.ts';
import { purseOf } from '../../client/inventory.ts';
import { allCounters, type Counter } from '../../decision/upkeep/directory.ts';
import { FIRST_WEAPON_LESSON_LEVEL, type Kit } from '../../decision/upkeep/kit.ts';
import { type Subject as LessonSubject, lessonsFrom, subjectOf } from '../../decision/upkeep/lessons.ts';
import { listedLessons } from '../../decision/upkeep/market.ts';
import { knows, ownerOf } from '../../decision/upkeep/owner.ts';
import { sumOf } from '../../decision/upkeep/scores.ts';
import { counted } from '../../gateway/counting.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { Visit } from '../visit.ts';
import { byNearness, openList, reachOneOf, type Subject, strike, tidyUp } from './journeys.ts';
import { Mailbox } from './mailbox.ts';
import { Setback } from './setback.ts';

/** Racial spells make good trainers differ by a few offers; one for beginners has far fewer. */
const NEARLY_ALL = 0.8;
const MOST_TRAINERS = 10;

/** Which lessons to take. */
type Syllabus = (subject: LessonSubject | undefined, teaches: number) => boolean;

function wanted(
  { bot }: Visit,
  syllabus: Syllabus,
  { trainer }: Counter,
  offers: TrainerOffer[],
): TrainerOffer[] {
  return offers.filter(
    ({ teaches }) => trainer && syllabus(subjectOf(ownerOf(bot), trainer, teaches), teaches),
  );
}

const promisedAt = (visit: Visit, syllabus: Syllabus, counter: Counter): TrainerOffer[] =>
  counter.trainer ? wanted(visit, syllabus, counter, lessonsFrom(ownerOf(visit.bot), counter.trainer)) : [];

const priceOf = (offers: TrainerOffer[]): number =>
  sumOf([...new Map(offers.map(({ teaches, copper }) => [teaches, copper])).values()], (copper) => copper);

/** Buys lesson after lesson from the trainer's own list. What is left is what it could not pay for. */
async function study(
  visit: Visit,
  syllabus: Syllabus,
  counter: Counter,
  npc: Guid,
  learnt: number[],
  refused: number[],
): Promise<TrainerOffer[]> {
  const { view } = visit.client;
  for (;;) {
    if (!(await openList(visit, 'listLessons', npc))) throw new Setback('the trainer did not answer');
    const open = wanted(visit, syllabus, counter, listedLessons(visit.bot, counter));
    const next = open.find(({ copper }) => copper <= purseOf(view));
    if (!next) return open;
    const { spell, teaches } = next;
    ((await strike(visit, { kind: 'learn', npc, spell, teaches })) ? learnt : refused).push(teaches);
  }
}

/** No console can teach a spell, so the character is mailed the price, and goes to its trainers. */
async function attend(subject: Subject, syllabus: Syllabus, noun: string): Promise<string> {
  const { visit } = subject;
  let trainers = allCounters(visit.client).filter(
    (counter) => promisedAt(visit, syllabus, counter).length > 0,
  );
  const [learnt, refused]: number[][] = [[], []];
  let owed = 0;
  for (let calls = 0; calls < MOST_TRAINERS; calls++) {
    const promises = byNearness(visit, trainers).map((counter) => ({
      counter,
      offers: promisedAt(visit, syllabus, counter),
    }));
    const most = Math.max(0, ...promises.map(({ offers }) => offers.length));
    if (most === 0 && owed === 0) break;
    const copper = Math.max(owed, priceOf(promises.flatMap(({ offers }) => offers)));
    if (purseOf(visit.client.view) < copper) await (await Mailbox.reach(subject)).fillPurse(copper);
    const best = promises.flatMap(({ counter, offers }) =>
      offers.length >= most * NEARLY_ALL ? counter : [],
    );
    const { counter, npc } = await reachOneOf(subject, best, 'trainer');
    // A trainer may ask more than the atlas says.
    owed = priceOf(await study(visit, syllabus, counter, npc, learnt, refused));
    if (owed === 0) trainers = trainers.filter(({ entry }) => entry !== counter.entry);
  }
  const done = learnt.length > 0 ? `learnt ${counted(learnt.length, noun)}` : `no ${noun} to learn`;
  const missing = refused.filter((spell) => !knows(ownerOf(visit.bot), spell));
  if (missing.length > 0) throw new Setback(`${done}, and no trainer taught ${missing.join(', ')}`);
  const tooFar = trainers.some(
    (counter) => counter.trainer?.class && promisedAt(visit, syllabus, counter).length > 0,
  );
  if (tooFar && learnt.length === 0)
    throw new Setback('no trainer of its class is near a place in game_tele');
  return done;
}

export const trainWeapons = (subject: Subject): Promise<string> =>
  attend(subject, (lesson) => lesson === 'weapon', 'weapon skill');

/** Its talents, its class's spells, its weapon skills and what its kit needs. A pet's lessons need the pet. */
export async function train(subject: Subject, kit: Kit): Promise<string> {
  const { visit } = subject;
  // Some talents have higher ranks that a trainer sells.
  await tidyUp(visit);
  const due = [
    'needed',
    'spare',
    ...(visit.client.view.self.level >= FIRST_WEAPON_LESSON_LEVEL ? ['weapon'] : []),
  ];
  return attend(
    subject,
    (lesson, teaches) => due.includes(lesson ?? '') || kit.spells.includes(teaches),
    'spell',
  );
}
