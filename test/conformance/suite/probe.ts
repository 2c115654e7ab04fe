import { authenticate } from '../../../machines/session/entry.ts';
import {
  askForChallenge,
  askForRealms,
  readChallenge,
  readRealms,
  readVerdict,
  sendProof,
} from '../../../machines/session/logon.ts';
import { ClassId } from '../../../src/atlas/classes.ts';
import { Effect } from '../../../src/atlas/spells.ts';
import { Client, createTraffic } from '../../../src/client/client.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';
import { AuthResult, CharCreateResult } from '../../../src/protocol/constants/session.ts';
import { createPacketCounts, serverMessageSink } from '../../../src/protocol/dispatch.ts';
import { serverMessages } from '../../../src/protocol/messages.ts';
import { Tape } from './tape.ts';

/** Only characters whose names begin so are ever deleted. */
const NAME_PREFIX = 'Conformq';
const LOOKS = { skin: 0, face: 0, hairStyle: 0, hairColor: 0, facialHair: 0 };
/** A character that the last run left in the world cannot be deleted until the server has let it go. */
const LINGER_MS = 130_000;
const LOGIN_MS = 60_000;
const LOGOUT_MS = 25_000;

const keep = (probe, message, packet) =>
  probe.heard.push({ ...message, packet: packet.replace('_COMPRESSED', ''), atMs: probe.run.realm.now() });
const sink = serverMessageSink(
  Object.fromEntries(Object.keys(serverMessages).map((packet) => [packet, keep])),
  (probe, packet, error) => probe.faults.push(`${packet} does not fit its layout: ${error.message}`),
);

/** Alternate consonants and vowels, since the servers refuse three of a letter in a row. */
const nameOf = (number) =>
  NAME_PREFIX +
  'aeiou'[number % 5] +
  'bcdfghklmn'[Math.floor(number / 5) % 10] +
  'aeiou'[Math.floor(number / 50) % 5];

/** One account's real `Client`, with no mind: a case says what it does, and reads what it heard. */
export class Probe {
  heard = [];
  faults = [];
  packetCounts = createPacketCounts();

  constructor(run, login, number) {
    this.run = run;
    this.name = nameOf(number);
    this.account = { ...login, logon: run.realm.address, secrets: run.realm.secrets };
    this.client = new Client({
      surroundings: run.surroundings,
      traffic: createTraffic(),
      taps: [{ received: (...packet) => sink(this, ...packet) }],
    });
    run.probes.add(this);
  }

  get view() {
    return this.client.view;
  }

  get self() {
    return this.view.self;
  }

  get handshake() {
    return this.client.state.handshake;
  }

  listen() {
    return new Tape(this);
  }

  send(packet, message = {}) {
    this.client.send(packet, message);
  }

  /** Sends, and waits for the first `answer` after that. */
  ask(packet, message, answer, wanted = {}) {
    const tape = this.listen();
    this.send(packet, message);
    return tape.first(answer, wanted);
  }

  /** In the first language that it knows. */
  say(text, type = ChatType.say, to = undefined) {
    const effects = [...this.view.spells].flatMap(
      (id) => this.client.atlas.find('spells', id)?.effects ?? [],
    );
    this.send('CMSG_MESSAGECHAT', {
      type,
      language: effects.find(({ kind }) => kind === Effect.language).misc,
      to,
      text,
    });
  }

  /** Gives the logon server's last word: the reply to the proof, or the refusal that came before it. */
  async prove() {
    for (;;) {
      askForChallenge(this);
      const challenged = await this.run.until('a challenge', () => readChallenge(this), LOGIN_MS);
      if (challenged !== 'challenged') return this.handshake.logonReply;
      sendProof(this);
      const verdict = await this.run.until('a verdict on the proof', () => readVerdict(this), LOGIN_MS);
      if (verdict !== 'unanswerable') return this.handshake.logonReply;
    }
  }

  /** As far as the world server's challenge. */
  async reachWorld() {
    const { accepted, result } = await this.prove();
    if (!accepted) throw new Error(`the logon server refused ${this.account.account} with code ${result}`);
    askForRealms(this);
    const listed = await this.run.until('the realm list', () => readRealms(this), LOGIN_MS);
    if (!listed.world) throw new Error('the realm list names no realm that is online');
    this.client.connectToWorld(listed.world);
    await this.run.until("the world server's challenge", () => this.handshake.serverSeed, LOGIN_MS);
  }

  /** As far as the character screen. */
  async connect() {
    await this.reachWorld();
    const tape = this.listen();
    authenticate(this);
    await tape.first('SMSG_AUTH_RESPONSE', { result: AuthResult.ok }, LOGIN_MS);
  }

  async characters() {
    const tape = this.listen();
    this.send('CMSG_CHAR_ENUM');
    return (await tape.first('SMSG_CHAR_ENUM', {}, LOGIN_MS)).characters;
  }

  /** Deletes what earlier runs made. */
  async clearAccount() {
    for (
      const endMs = this.run.realm.now() + LINGER_MS;
      this.run.realm.now() < endMs;
      await this.run.wait(1000)
    ) {
      const old = (await this.characters()).find(({ name }) => name.startsWith(NAME_PREFIX));
      if (!old) return;
      this.send('CMSG_CHAR_DELETE', { guid: old.guid });
    }
    throw new Error(`cannot delete the old character of ${this.account.account}`);
  }

  async create(className, more = {}) {
    const identity = {
      name: this.name,
      race: this.run.scout.raceFor(className),
      class: ClassId[className],
      gender: 0,
      looks: LOOKS,
    };
    return (await this.ask('CMSG_CHAR_CREATE', { ...identity, ...more }, 'SMSG_CHAR_CREATE')).result;
  }

  async listing() {
    for (let tries = 0; tries < 10; tries++, await this.run.wait(500)) {
      // The emulators say that a character is made before their database has it.
      const listing = (await this.characters()).find(({ name }) => name === this.name);
      if (listing) return listing;
    }
    throw new Error(`${this.name} is not in the character list`);
  }

  async logIn() {
    this.guid = this.handshake.character = (await this.listing()).guid;
    this.send('CMSG_PLAYER_LOGIN', { guid: this.guid });
    await this.run.until(`${this.name} to be in the world`, () => this.view.inWorld, LOGIN_MS);
    await this.run.wait(500);
  }

  /** A new character, in the world. */
  async begin(className) {
    await this.connect();
    await this.clearAccount();
    const result = await this.create(className);
    if (result !== CharCreateResult.success) throw new Error(`${this.name} was refused with code ${result}`);
    await this.logIn();
  }

  async logOut() {
    const tape = this.listen();
    this.client.mover.halt();
    this.send('CMSG_LOGOUT_REQUEST');
    if ((await tape.first('SMSG_LOGOUT_RESPONSE')).refusal === 0)
      await tape.first('SMSG_LOGOUT_COMPLETE', {}, LOGOUT_MS);
  }

  /** Logs out if it may, so that the next run need not wait for it. */
  async leave() {
    if (this.view.inWorld) await this.logOut().catch(() => {});
    this.client.hangUp('the case is over');
    this.run.probes.delete(this);
  }
}
