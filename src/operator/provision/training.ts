import type { CreatureSpawn } from '../../atlas/content.ts';
import { classOf } from '../../client/units.ts';
import type { Guid } from '../../protocol/guid.ts';
import { PlayerField } from '../../protocol/update-fields.ts';
import { commands } from '../console/commands.ts';
import type { Offer } from '../replies.ts';
import type { Visit } from '../visit.ts';
import { byNearness, reachOneOf, type Subject } from './journeys.ts';
import { Mailbox } from './mailbox.ts';
import { Setback } from './setback.ts';

const OfferState = { available: 0, unavailable: 1, known: 2 } as const;
/** CMaNGOS takes the price, and teaches by a cast that ends a little later. */
const LEARNING_MS = 500;
/** Racial spells make good trainers differ by a few offers; one for beginners has far fewer. */
const NEARLY_ALL = 0.8;

const purseOf = ({ client }: Visit): number => client.view.fields[PlayerField.money];

/** The friendly trainers of the character's class that teach up to its level, nearest first. */
function trainersFor(visit: Visit): CreatureSpawn[] {
  const { atlas, view } = visit.client;
  const offerCounts = new Map<number, number>();
  for (const { id, kind, class: classId, offers } of atlas.table('trainers')) {
    const faction = atlas.find('creatures', id)?.factionTemplate ?? 0;
    if (kind !== 'class' || classId !== classOf(view)) continue;
    if (atlas.attitude(faction, view.self.factionTemplate) === 'hostile') continue;
    offerCounts.set(id, offers.filter(({ level }) => level <= view.self.level).length);
  }
  const spawns = byNearness(
    visit,
    atlas.table('creatureSpawns').filter(({ entry }) => offerCounts.has(entry)),
  );
  const countOf = ({ entry }: CreatureSpawn): number => offerCounts.get(entry) ?? 0;
  const most = Math.max(...spawns.map(countOf));
  return spawns.filter((spawn) => countOf(spawn) >= most * NEARLY_ALL);
}

async function offersOf(visit: Visit, npc: Guid): Promise<Offer[]> {
  visit.replies.offers = undefined;
  visit.client.send('CMSG_TRAINER_LIST', { npc });
  const offers = await visit.until(() => visit.replies.offers);
  if (!offers) throw new Setback('the trainer did not answer');
  return offers.filter(
    ({ state, requires }) => state !== OfferState.known && requires.level <= visit.client.view.self.level,
  );
}

async function fillPurse(subject: Subject, copper: number): Promise<void> {
  const { visit, name } = subject;
  const mailbox = await Mailbox.reach(subject);
  const waiting = (await mailbox.letters()).reduce((sum, { money }) => sum + money, 0);
  const shortfall = copper - purseOf(visit) - waiting;
  if (shortfall > 0) await mailbox.order([commands.sendMoney(name, shortfall)]);
  for (const letter of await mailbox.letters()) if (letter.money > 0) await mailbox.take(letter);
  if (!(await visit.until(() => purseOf(visit) >= copper)))
    throw new Setback('the money for the trainer did not come');
}

const isAvailable = ({ state }: Offer): boolean => state === OfferState.available;

/** No console can teach a spell, so the character is mailed the price, and buys all that its trainer offers. */
export async function train(subject: Subject): Promise<string> {
  const { visit } = subject;
  const reachTrainer = (): Promise<Guid> => reachOneOf(subject, trainersFor(visit), 'trainer of its class');
  let npc = await reachTrainer();
  const due = await offersOf(visit, npc);
  if (!due.some(isAvailable)) return 'no spell to learn';
  const copper = due.reduce((sum, { price }) => sum + price, 0);
  if (purseOf(visit) < copper) {
    await fillPurse(subject, copper);
    npc = await reachTrainer();
  }
  // Each rank makes the next available.
  const tried = new Set<number>();
  for (;;) {
    const available = (await offersOf(visit, npc)).filter(isAvailable);
    const untried = available.filter(({ spell }) => !tried.has(spell));
    const learnt = `learnt ${tried.size - available.length} spells`;
    if (available.length === 0) return learnt;
    if (untried.length === 0) {
      throw new Setback(
        `${learnt}, and the trainer did not teach ${available.map(({ spell }) => spell).join(', ')}`,
      );
    }
    for (const { spell } of untried) {
      tried.add(spell);
      visit.client.send('CMSG_TRAINER_BUY_SPELL', { npc, spell });
      await visit.until(() => visit.replies.bought.has(spell));
    }
    await visit.pause(LEARNING_MS);
  }
}
