import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Realm } from '../../../harness/realm/realm.ts';
import { Atlas } from '../../../src/atlas/atlas.ts';
import { FRAME_MS, runFrames } from '../../../src/runtime/frame-loop.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { parseAddress } from '../../../src/runtime/link.ts';
import { MemoryNetwork } from '../../../src/runtime/memory-network.ts';
import { seededRandom, seededSecrets } from '../../../src/runtime/random.ts';
import { TcpNetwork } from '../../../src/runtime/tcp-network.ts';
import { testWorld } from '../../support/worlds.ts';
import { GameMaster } from './game-master.ts';
import { StageHand } from './stage-hand.ts';

const LOGON_PORT = 3724;

async function embeddedRealm(atlas, seed) {
  const network = new MemoryNetwork();
  const secrets = seededSecrets(seededRandom(seed, 'secrets'));
  const address = { host: 'realm', port: LOGON_PORT };
  const realm = await Realm.start({ atlas, network, address, seed, secrets });
  let nowMs = 0;
  return {
    name: 'the embedded realm',
    atlas,
    network,
    address,
    secrets,
    violations: realm.violations,
    account: (number) => ({ account: `BOT${number}`, password: `BOT${number}` }),
    now: () => nowMs,
    hireDirector: () => new StageHand(realm.stage),
    async runUntil(isDone, frame) {
      while (!isDone()) {
        nowMs += FRAME_MS;
        realm.frame();
        frame();
        await setImmediate();
      }
      realm.close();
    },
  };
}

function emulator(atlas, env) {
  const address = parseAddress(env.CONFORMANCE_REALM, LOGON_PORT);
  if (!address) throw new InputError('CONFORMANCE_REALM must be HOST or HOST:PORT');
  for (const name of ['CONFORMANCE_ACCOUNTS', 'CONFORMANCE_GAME_MASTER']) {
    if (!env[name]) throw new InputError(`${name} must be set to play on an emulator`);
  }
  const login = (account, password) => ({ account, password: password ?? account });
  return {
    name: `the emulator at ${env.CONFORMANCE_REALM}`,
    atlas,
    network: new TcpNetwork(),
    address,
    secrets: randomBytes,
    account: (number) => login(`${env.CONFORMANCE_ACCOUNTS}${number}`, env.CONFORMANCE_PASSWORD),
    now: () => performance.now(),
    hireDirector: (run) =>
      new GameMaster(run, login(env.CONFORMANCE_GAME_MASTER, env.CONFORMANCE_GAME_MASTER_PASSWORD)),
    runUntil: (isDone, frame) =>
      new Promise((resolve) => {
        const stop = runFrames(() => (isDone() ? resolve(stop()) : frame()));
      }),
  };
}

/** All that differs between the two kinds of realm: the network, the clock, and who sets the scene. */
export async function openRealm(env) {
  const atlas = env.CONFORMANCE_ATLAS
    ? Atlas.open(env.CONFORMANCE_ATLAS)
    : await testWorld(Number(env.CONFORMANCE_WORLD_SEED ?? 1));
  return env.CONFORMANCE_REALM
    ? emulator(atlas, env)
    : embeddedRealm(atlas, Number(env.CONFORMANCE_SEED ?? 1));
}
