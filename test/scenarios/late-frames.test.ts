import { expect, test } from 'vitest';
import { creatureId } from '../../harness/world/content/creature-ids.ts';
import { NpcFlag } from '../../src/protocol/constants/objects.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { placeOf } from '../../src/travel/passages.ts';
import { scenario } from '../support/scenario.ts';
import { harbourLayout, wholeWorld } from '../support/worlds.ts';

const BACKLOG_MS = 900;

/** The fleet is held up until it owes `BACKLOG_MS`, stays so far behind, and makes it all up as soon as the bot is carried. */
function lagUntilCarried({ simulation: { fleet }, name }) {
  const frame = fleet.frame.bind(fleet);
  const { mover } = fleet.bots.get(name.toLowerCase()).client;
  const lag = { behindMs: 0, hasCaughtUp: false };
  fleet.frame = () => {
    if (!lag.hasCaughtUp && lag.behindMs < BACKLOG_MS) {
      lag.behindMs += FRAME_MS;
      return;
    }
    frame(undefined, lag.behindMs);
    lag.hasCaughtUp ||= mover.isCarried;
    while (lag.hasCaughtUp && lag.behindMs > 0) {
      lag.behindMs -= FRAME_MS;
      frame(undefined, lag.behindMs);
    }
  };
  return lag;
}

test('a charge that began in a late frame is not reported as over too soon', async () => {
  const play = await scenario({ level: 10 });
  const prey = play.stage.spawn(creatureId('grazer', 8), play.beside(play.place(), 0, 22));
  const lag = lagUntilCarried(play);
  play.assign({ type: 'grind' });
  await play.run(90, () => !play.stage.isAlive(prey));
  expect([lag.hasCaughtUp, play.stage.isAlive(prey), play.violations]).toEqual([true, false, []]);
});

test('nor is a flight', async () => {
  const whole = await wholeWorld(1);
  const isFlightMaster = ({ entry }) => whole.find('creatures', entry).npcFlags & NpcFlag.flightMaster;
  const world = whole.altered({
    content: { creatureSpawns: whole.table('creatureSpawns').filter(isFlightMaster), creatureLinks: [] },
  });
  const [from, { id, map, x, y, z }] = world.table('taxiNodes').filter((node) => node.map === 0);
  const play = await scenario({ world, level: 9 });
  play.stage.setMoney(play.name, 5000);
  play.stage.teachFlightPoints(play.name, [id]);
  play.stage.teleport(play.name, from);
  await play.run(2);
  const lag = lagUntilCarried(play);
  play.assign({ type: 'travel', to: { map, x, y, z } });
  await play.run(200, () => play.notices.some(({ text }) => text.includes('finished')));
  expect([lag.hasCaughtUp, play.deeds('landed').length, play.violations]).toEqual([true, 1, []]);
});

test.each(['fleet', 'realm'])(
  'though the %s keeps losing time, both agree on where the lift and the ship are',
  async (side) => {
    const whole = await wholeWorld(1);
    const world = whole.altered({ content: { creatureSpawns: [], creatureLinks: [] } });
    const play = await scenario({ world, level: 30 });
    play.stage.teleport(play.name, harbourLayout(1, 0).perch);
    await play.run(2);
    const laggard = play.simulation[side];
    const frame = laggard.frame.bind(laggard);
    let [frames, lostMs] = [0, 0];
    laggard.frame = () => {
      if (++frames % 4 === 0) lostMs += FRAME_MS;
      else if (side === 'fleet') frame(undefined, lostMs);
      else frame(lostMs);
    };
    const { pierRoot } = harbourLayout(1, 1);
    play.assign({ type: 'travel', to: placeOf(pierRoot) });
    await play.run(900, () => play.notices.some(({ text }) => text.includes('finished')));
    expect([play.place().map, play.deeds('boarded').length, play.violations]).toEqual([1, 2, []]);
  },
);
