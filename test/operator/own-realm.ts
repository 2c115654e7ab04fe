import { randomBytes } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import { setLevel } from '../../harness/realm/characters/experience.ts';
import { Realm } from '../../harness/realm/realm.ts';
import { RULEBOOK } from '../../harness/realm/rulebook.ts';
import { ServerConsole } from '../../src/operator/console/server-console.ts';
import { createAccounts } from '../../src/operator/create-accounts.ts';
import { Visits } from '../../src/operator/visits.ts';
import { WrongPasswords } from '../../src/operator/wrong-passwords.ts';
import { LogonResult } from '../../src/protocol/constants/session.ts';
import { encodeLogonReply, readLogonRequest } from '../../src/protocol/logon.ts';
import { runFrames } from '../../src/runtime/frame-loop.ts';
import { MemoryNetwork } from '../../src/runtime/memory-network.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { testWorld } from '../support/worlds.ts';
import { soapConsole } from './consoles.ts';

const SPEED = 200;
const LOGON = { host: '127.0.0.1', port: 3724 };
const [CHALLENGE, PROOF] = [0, 1];

// The embedded realm takes an account's name for its password. Here it looks the password up instead.
const accountTable = vi.hoisted(() => new Map());
vi.mock('../../src/protocol/srp6.ts', async (importOriginal) => {
  const srp6 = await importOriginal();
  const createCredentials = (account, _, secrets) =>
    srp6.createCredentials(account, accountTable.get(account), secrets);
  return { ...srp6, createCredentials };
});

/** The embedded realm, standing in for an operator's: it has an account table and a console. */
export async function ownRealm({
  accounts = {},
  playerLimit,
  openConsole = soapConsole,
  ...consoleOptions
} = {}) {
  const atlas = await testWorld();
  const passwords = accountTable;
  passwords.clear();
  for (const entry of Object.entries(accounts)) passwords.set(...entry);
  const network = new MemoryNetwork();
  const town = { players: new Map(), onArrival: undefined };
  const arrived = (player) => {
    town.players.set(player.name, player);
    town.onArrival?.(player);
  };
  RULEBOOK.push({ events: { arrived } });
  const realm = await Realm.start({
    atlas,
    network,
    address: LOGON,
    seed: 1,
    secrets: randomBytes,
    playerLimit,
  });
  RULEBOOK.pop();

  const typed = [];
  const actions = {
    'account create': (account, password) => passwords.has(account) || void passwords.set(account, password),
    'account delete': (account) => void passwords.delete(account),
    'send message': (name, text) => town.players.get(name).send('SMSG_SERVER_MESSAGE', { type: 3, text }),
    'character level': (name, level) => setLevel(town.players.get(name), Number(level)),
    'tele name': (name, id) => realm.stage.teleport(name, atlas.find('teleports', Number(id))),
    'send money': (name, _subject, _text, money) =>
      realm.stage.mail(name, { subject: 'botsys', copper: Number(money) }),
    'send items': (name, _subject, _text, parcel) => {
      const [item, count] = parcel.split(':').map(Number);
      realm.stage.mail(name, { subject: 'botsys', item, count });
    },
  };
  const execute = (command) => {
    typed.push(command);
    const [first, second, ...words] = command.split(' ');
    return actions[`${first} ${second}`](...words) ? { ok: false, text: 'Nein.' } : { ok: true, text: 'Ja.' };
  };
  const settings = {
    data: scratchFolder(),
    atlas: atlas.path,
    accounts: [],
    accountPrefix: 'bot',
    activity: { type: 'grind' },
    playerLimit: 100,
    freeSlots: 10,
    console: await openConsole({ execute, playerLimit, ...consoleOptions }),
  };

  /** `tamper` may change or drop what a server says. */
  const wire = { proofs: 0, tamper: (bytes) => bytes, reaches: () => true };
  const connect = (address) => {
    const link = network.connect(wire.reaches(address) ? address : { port: 1 });
    const [write, read] = [link.write.bind(link), link.read.bind(link)];
    if (address.port !== LOGON.port) return link;
    link.write = (bytes) => {
      if (bytes[0] === PROOF) wire.proofs++;
      const isUnknown =
        bytes[0] === CHALLENGE && !passwords.has(readLogonRequest(bytes).message.client.account);
      if (isUnknown)
        link.peer.write(encodeLogonReply({ kind: 'challenge', result: LogonResult.unknownAccount }));
      else write(bytes);
    };
    link.read = () => {
      const bytes = read();
      return bytes && wire.tamper(bytes);
    };
    return link;
  };
  const clock = (frame) =>
    runFrames(() => {
      realm.frame();
      frame();
    }, SPEED);
  const openVisits = (known = atlas) =>
    Visits.open({
      atlas: known,
      network: { connect },
      realm: LOGON,
      clock,
      wrongPasswords: new WrongPasswords(settings.data, LOGON),
    });

  /** As one run of a command. */
  async function run(work) {
    const serverConsole = settings.console && (await ServerConsole.open(settings.console));
    const visits = await openVisits();
    return work({ visits, serverConsole }).finally(() => {
      visits.close();
      serverConsole?.close();
    });
  }
  const makeAccounts = (bots) =>
    run((job) => createAccounts({ ...job, settings, bots, onProgress: () => {} }));
  onTestFinished(() => realm.close());
  return { atlas, realm, town, passwords, typed, actions, settings, wire, openVisits, run, makeAccounts };
}
