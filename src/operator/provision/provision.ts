import { ownCharacter } from '../../../machines/session/entry.ts';
import { type ClassName, classNameOf } from '../../atlas/classes.ts';
import { lifeOf } from '../../client/units.ts';
import { FIRST_WEAPON_LESSON_LEVEL, type Kit, usualKit } from '../../decision/upkeep/kit.ts';
import { ownerOf } from '../../decision/upkeep/owner.ts';
import { commands } from '../console/commands.ts';
import type { ServerConsole } from '../console/server-console.ts';
import { inParallel } from '../in-parallel.ts';
import { explain } from '../remedies.ts';
import { QUEUE_MS, Refusal } from '../visit.ts';
import type { Visits } from '../visits.ts';
import { dress } from './dressing.ts';
import { type Subject, teleport, wayTo } from './journeys.ts';
import type { Order } from './plan.ts';
import { checkSameRealm } from './same-realm.ts';
import { Setback } from './setback.ts';
import { settle, townFor } from './settling.ts';
import { train, trainWeapons } from './training.ts';
import { GEAR_QUALITIES } from './wishes.ts';

/** Most of the time goes in walking and in the logout's wait. */
const AT_ONCE = 50;

export interface Result {
  name: string;
  /** Each as the character itself saw it happen. */
  done: string[];
  faults: string[];
}

interface Job {
  visits: Visits;
  serverConsole: ServerConsole;
  slots: number;
  mayLowerLevel: boolean;
  /** The roster only guesses the class of a character that botsys did not create. */
  onlyClass?: ClassName;
  onResult(result: Result): void;
}

async function revive({ visit, serverConsole, name }: Subject): Promise<string> {
  await serverConsole.run(commands.revive(name));
  if (await visit.until(() => lifeOf(visit.client.view) === 'alive')) return 'revived';
  throw new Setback('is dead, and the console did not revive it');
}

async function setLevel(
  { visit, serverConsole, name }: Subject,
  level: number,
  mayLower: boolean,
): Promise<string> {
  const { self } = visit.client.view;
  const before = self.level;
  if (before === level) return `level ${level} already`;
  if (before > level && !mayLower) return `stays level ${before} without --allow-lower`;
  const reply = await serverConsole.run(commands.setLevel(name, level));
  if (await visit.until(() => self.level === level)) return `level ${before} to ${level}`;
  throw new Setback(`is level ${self.level}, not ${level}: ${reply}`);
}

/** The parts of an order, in turn. Spells come before gear, since some of them allow more of it. */
function* partsOf(subject: Subject, order: Order, job: Job): Generator<() => Promise<string>> {
  const { visit } = subject;
  const { atlas, view, mover } = visit.client;
  const { level, spells, gear } = order;
  const began = mover.place();
  // An existing character need not be of the race and class that the roster would have created.
  const kit = (): Kit => {
    const { profile, race } = ownerOf(visit.bot);
    return usualKit(atlas, profile, race, view.self.level, GEAR_QUALITIES.indexOf(gear) - 1);
  };
  if (lifeOf(view) !== 'alive') yield () => revive(subject);
  // Where CMaNGOS keeps a weapon skill full, it fills a new one only at the next level.
  if (spells && level && level >= FIRST_WEAPON_LESSON_LEVEL && level > view.self.level) {
    if (level - 1 > view.self.level) yield () => setLevel(subject, level - 1, false);
    yield () => trainWeapons(subject);
  }
  if (level) yield () => setLevel(subject, level, job.mayLowerLevel);
  const town = order.place ?? (view.self.level === level ? townFor(visit) : undefined);
  if (spells) yield () => train(subject, kit());
  if (gear !== 'none') yield () => dress(subject, kit());
  const back = wayTo(atlas, mover.place(), began).teleport;
  if (town) yield () => settle(subject, town);
  else if (back) yield () => teleport(subject, back).then(() => `at ${back.name}`);
}

/**
 * Logs each character in, which proves that it is the roster's, and has the console and the character do
 * their shares of its order.
 */
export async function provision(orders: Order[], job: Job): Promise<void> {
  const { visits, serverConsole } = job;
  let sameRealm: Promise<void> | undefined;

  await inParallel(orders, Math.min(AT_ONCE, job.slots), (order) =>
    visits.as(order.entry, async (visit) => {
      const { name } = order.entry;
      const result: Result = { name, done: [], faults: [] };
      try {
        await visit.join(await visit.logOn(), QUEUE_MS);
        const existing = ownCharacter(visit.bot);
        const className = existing && classNameOf(existing.class);
        if (job.onlyClass && className && className !== job.onlyClass) {
          return job.onResult({ ...result, done: [`left alone, since it is a ${className}`] });
        }
        await visit.enter();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return job.onResult({ ...result, faults: [explain(error, visits.access)] });
      }
      sameRealm ??= checkSameRealm(visit, serverConsole);
      await sameRealm;
      for (const part of partsOf({ visit, serverConsole, name }, order, job)) {
        if (!visit.client.link) break;
        await part().then(
          (done) => result.done.push(done),
          (error) => (error instanceof Setback ? result.faults.push(error.message) : Promise.reject(error)),
        );
      }
      const { closedBy } = visit.client.state.handshake;
      if (!visit.client.link) result.faults.push(`the connection ended: ${closedBy}`);
      await visit.logOut();
      job.onResult(result);
    }),
  );
}
