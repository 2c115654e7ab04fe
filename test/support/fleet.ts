import { onTestFinished } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { readPacket } from '../../src/protocol/describe.ts';
import { testWorld } from './worlds.ts';

let startZone: ReturnType<typeof testWorld> | undefined;

/** Bots on the embedded realm, not yet logged in. `sent` and `notices` fill as they play. */
export async function fleetOf({
  bots = 3,
  activity = { type: 'idle' },
  seed = 1,
  change,
  tap,
  ...options
} = {}) {
  startZone ??= testWorld(1);
  const atlas = options.atlas ?? (await startZone);
  const roster = generateRoster({ bots, seed, atlas, activity, class: options.class });
  change?.(roster);
  const [notices, audits, deeds, sent] = [[], [], [], []];
  const simulation = await Simulation.start({
    atlas,
    roster,
    seed,
    onNotice: (notice) => notices.push({ ...notice, atSeconds: simulation.seconds }),
    onAudit: (audit) => audits.push(audit),
    onDeed: (deed) => deeds.push(deed),
    tapsFor: (entry) => [
      {
        sent: (packet) =>
          sent.push({ bot: entry.name, name: readPacket('C', packet).name, atSeconds: simulation.seconds }),
      },
      ...(tap ? [tap(entry)] : []),
    ],
    ...options,
  });
  onTestFinished(() => simulation.close());
  const online = () => simulation.realm.books().flatMap((book) => (book.online ? book.name : []));
  const bot = (name) => simulation.fleet.bots.get(name.toLowerCase());
  return {
    simulation,
    atlas,
    roster,
    names: roster.map(({ name }) => name),
    notices,
    audits,
    deeds,
    bot,
    online,
    book: (name) => simulation.realm.books().find((book) => book.name === name),
    sent: (name) => sent.filter((packet) => packet.name === name),
    run: (seconds, isDone) => simulation.run(seconds, isDone),
    untilOnline: (count = bots, seconds = 60) =>
      simulation.run(
        seconds,
        () =>
          online().length === count && online().every((name) => bot(name).summary().session === 'inWorld'),
      ),
    untilFighting: (name) => simulation.run(120, () => bot(name).client.view.attackers.size > 0),
  };
}
