import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MovementReferee } from '../../harness/realm/referee/movement-referee.ts';
import { Solids } from '../../harness/realm/referee/solids.ts';
import { Atlas } from '../../src/atlas/atlas.ts';
import { decode } from '../../src/protocol/codec/message.ts';
import { MOVE_NAMES } from '../../src/protocol/messages/movement.ts';
import { clientMessages, serverMessages } from '../../src/protocol/messages.ts';
import { emulatorFile, hasEmulatorFiles } from '../support/emulator-files.ts';

const speed = (gait) => (message) => ({ kind: 'speed', gait, speed: message.speed });
const toggle = (kind, on) => () => ({ kind, on });
const ORDERS = {
  SMSG_FORCE_WALK_SPEED_CHANGE: speed('walk'),
  SMSG_FORCE_RUN_SPEED_CHANGE: speed('run'),
  SMSG_FORCE_RUN_BACK_SPEED_CHANGE: speed('runBack'),
  SMSG_FORCE_SWIM_SPEED_CHANGE: speed('swim'),
  SMSG_FORCE_SWIM_BACK_SPEED_CHANGE: speed('swimBack'),
  SMSG_FORCE_MOVE_ROOT: toggle('root', true),
  SMSG_FORCE_MOVE_UNROOT: toggle('root', false),
  SMSG_MOVE_WATER_WALK: toggle('waterWalk', true),
  SMSG_MOVE_LAND_WALK: toggle('waterWalk', false),
  SMSG_MOVE_FEATHER_FALL: toggle('featherFall', true),
  SMSG_MOVE_NORMAL_FALL: toggle('featherFall', false),
  SMSG_MOVE_SET_HOVER: toggle('hover', true),
  SMSG_MOVE_UNSET_HOVER: toggle('hover', false),
  SMSG_MOVE_KNOCK_BACK: (message) => ({ ...message, kind: 'knockBack' }),
  MSG_MOVE_TELEPORT_ACK: ({ movement }) => ({ kind: 'teleport', to: { map: 0, ...movement.position } }),
  SMSG_NEW_WORLD: ({ map, position }) => ({ kind: 'transfer', to: { map, ...position } }),
};

/** Referees one client through the whole captured session, in a world without geometry. */
function replay(server, client) {
  const solids = new Solids(Atlas.inMemory({ content: {}, models: [], tiles: [] }));
  const files = readdirSync(emulatorFile('captures', server)).filter((file) =>
    /^(0[3-9]|[1-3]\d).*\.jsonl$/.test(file),
  );
  const breaches = [];
  const counters = new Map();
  let referee: MovementReferee | undefined;
  let scene = '';
  let judged = 0;
  for (scene of files.sort()) {
    const lines = readFileSync(emulatorFile('captures', server, scene), 'utf8')
      .trim()
      .split('\n');
    for (const { t, dir, name, hex } of lines
      .map((line) => JSON.parse(line))
      .filter((line) => line.client === client)) {
      const read = (table) => decode(table[name].codec, Buffer.from(hex, 'hex')).message;
      if (name === 'SMSG_LOGIN_VERIFY_WORLD') {
        const { map, position } = read(serverMessages);
        referee = new MovementReferee(solids, { map, ...position }, t, (rule) =>
          breaches.push(`${scene} ${rule}`),
        );
      } else if (dir === 'S' && name in ORDERS) {
        const message = read(serverMessages);
        const counter = referee.order(ORDERS[name](message), t);
        if ('counter' in message) counters.set(message.counter, counter);
      } else if (dir === 'C' && MOVE_NAMES.includes(name)) {
        judged += referee.move(name, read(clientMessages).movement, t);
      } else if (dir === 'C' && name.endsWith('_ACK')) {
        const message = read(clientMessages);
        judged += referee.ack(name, { ...message, counter: counters.get(message.counter) }, t);
      }
      referee?.tick(t);
    }
  }
  return { breaches, judged };
}

describe.skipIf(!hasEmulatorFiles)('a session that a real server accepted', () => {
  test.each([
    ['vmangos', 'A'],
    ['vmangos', 'B'],
    ['cmangos', 'A'],
    ['cmangos', 'B'],
  ])('passes the referee: %s, client %s', (server, client) => {
    const { breaches, judged } = replay(server, client);
    expect(breaches).toEqual([]);
    expect(judged).toBeGreaterThan(20);
  });
});
