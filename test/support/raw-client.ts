import { bearing, flatDistance, pointOf, stepFrom } from '../../src/atlas/space.ts';
import { decode } from '../../src/protocol/codec/message.ts';
import { MovementFlag } from '../../src/protocol/constants/movement.ts';
import { TargetFlag } from '../../src/protocol/constants/spells.ts';
import {
  challengeRequest,
  encodeLogonRequest,
  proofRequest,
  readLogonReply,
} from '../../src/protocol/logon.ts';
import { clientPacket, serverMessagesByOpcode } from '../../src/protocol/messages.ts';
import { answerChallenge } from '../../src/protocol/srp6.ts';
import { authSession } from '../../src/protocol/world-auth.ts';
import {
  createWorldStream,
  queuePacket,
  receive,
  startCipher,
  takeOutput,
} from '../../src/protocol/world-stream.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { parseAddress } from '../../src/runtime/link.ts';

const PING_MS = 30_000;
const LOOKS = { skin: 0, face: 0, hairStyle: 0, hairColor: 0, facialHair: 0 };
const { rooted, waterWalking, forward, jumping } = MovementFlag;

/** Each order's ack, and the flag that it sets or clears. */
const ACKS = {
  SMSG_FORCE_MOVE_ROOT: ['CMSG_FORCE_MOVE_ROOT_ACK', rooted, true],
  SMSG_FORCE_MOVE_UNROOT: ['CMSG_FORCE_MOVE_UNROOT_ACK', rooted, false],
  SMSG_MOVE_WATER_WALK: ['CMSG_MOVE_WATER_WALK_ACK', waterWalking, true],
  SMSG_MOVE_LAND_WALK: ['CMSG_MOVE_WATER_WALK_ACK', waterWalking, false],
  SMSG_FORCE_RUN_SPEED_CHANGE: ['CMSG_FORCE_RUN_SPEED_CHANGE_ACK'],
  SMSG_FORCE_RUN_BACK_SPEED_CHANGE: ['CMSG_FORCE_RUN_BACK_SPEED_CHANGE_ACK'],
  SMSG_FORCE_SWIM_SPEED_CHANGE: ['CMSG_FORCE_SWIM_SPEED_CHANGE_ACK'],
  SMSG_MOVE_KNOCK_BACK: ['CMSG_MOVE_KNOCK_BACK_ACK', jumping, true],
};

/**
 * A client with no mind: it sends what a test tells it to, keeps what it hears, and by itself only pings
 * and acknowledges. `arena` gives it `network`, `secrets`, `physics`, `nowMs` and `run(ms)`.
 */
export class RawClient {
  /** `{ name, atMs, ...fields }` of every packet received. */
  heard = [];
  /** The fields of each object in view, by guid. */
  objects = new Map();
  stream = createWorldStream('client');
  acks = true;
  pings = true;
  flags = 0;
  runSpeed = 7;
  writes = 0;

  constructor(arena, account) {
    this.arena = arena;
    this.account = account;
  }

  /** Goes through the logon server, and as far as the world's challenge. */
  connect(logonAddress) {
    const { network, secrets } = this.arena;
    const logon = network.connect(logonAddress);
    const ask = (request) => {
      logon.write(encodeLogonRequest(request));
      this.arena.run(FRAME_MS);
      return readLogonReply(logon.read()).message;
    };
    const proof = answerChallenge(
      this.account,
      this.account,
      ask(challengeRequest(this.account)).challenge,
      secrets,
    );
    if (!proof) return this.connect(logonAddress);
    ask(proofRequest(proof));
    this.sessionKey = proof.sessionKey;
    this.link = network.connect(parseAddress(ask({ kind: 'realmList' }).list.realms[0].address));
    logon.close();
    this.arena.run(FRAME_MS);
    return this;
  }

  authenticate(sessionKey = this.sessionKey) {
    const { serverSeed } = this.last('SMSG_AUTH_CHALLENGE');
    this.send('CMSG_AUTH_SESSION', authSession(this.account, sessionKey, serverSeed, this.arena.secrets));
    if (sessionKey === this.sessionKey) startCipher(this.stream, sessionKey);
    this.arena.run(FRAME_MS);
    return this;
  }

  create(name, classId, race = 1) {
    this.ask('CMSG_CHAR_CREATE', { name, race, class: classId, gender: 0, looks: LOOKS });
    return this.last('SMSG_CHAR_CREATE').result;
  }

  logIn() {
    this.ask('CMSG_CHAR_ENUM');
    this.guid = this.last('SMSG_CHAR_ENUM').characters[0].guid;
    this.ask('CMSG_PLAYER_LOGIN', { guid: this.guid });
    return this;
  }

  send(name, message = {}) {
    this.sendPacket(clientPacket(name, message));
  }

  sendPacket(packet) {
    queuePacket(this.stream, packet);
    this.link.write(takeOutput(this.stream));
  }

  /** Sends, runs a frame, and gives what was heard in it. */
  ask(name, message = {}) {
    const before = this.heard.length;
    this.send(name, message);
    this.arena.run(FRAME_MS);
    return this.heard.slice(before);
  }

  cast(spell, unit = this.guid) {
    return this.ask('CMSG_CAST_SPELL', { spell, targets: { flags: TargetFlag.unit, unit } });
  }

  all(name) {
    return this.heard.filter((message) => message.name === name);
  }

  last(name) {
    return this.heard.findLast((message) => message.name === name);
  }

  field(field, guid = this.guid) {
    return this.objects.get(guid).get(field) ?? 0;
  }

  movement(more = {}) {
    const { flags, position, facing } = this;
    return { flags, timeMs: this.arena.nowMs, position, facing, pitch: 0, fallTimeMs: 0, ...more };
  }

  report(name, more = {}) {
    this.send(name, { movement: this.movement(more) });
  }

  face(point) {
    this.facing = bearing(this.position, point);
    this.report('MSG_MOVE_SET_FACING');
  }

  /** In a straight line, over whatever floor is there. */
  runTo(goal, speed?) {
    this.face(goal);
    this.flags |= forward;
    this.report('MSG_MOVE_START_FORWARD');
    for (let frame = 1; flatDistance(this.position, goal) > 0.01; frame++) {
      const yards = Math.min(flatDistance(this.position, goal), ((speed ?? this.runSpeed) * FRAME_MS) / 1000);
      this.arena.run(FRAME_MS);
      const next = stepFrom(this.position, this.facing, yards);
      this.position = { ...next, z: this.arena.physics.floorAt(0, next) ?? next.z };
      if (frame % 10 === 0) this.report('MSG_MOVE_HEARTBEAT');
    }
    this.flags &= ~forward;
    this.report('MSG_MOVE_STOP');
    this.arena.run(FRAME_MS);
  }

  frame() {
    for (let chunk = this.link?.read(); chunk; chunk = this.link.read()) {
      this.writes++;
      receive(this.stream, chunk, (_, ...packet) => this.#hear(...packet), undefined);
    }
    if (this.acks && this.ride && this.arena.nowMs >= this.ride.endsAtMs) this.endRide();
    if (this.pings && this.stream.key && this.arena.nowMs % PING_MS === 0) {
      this.send('CMSG_PING', { sequence: 0, latencyMs: 0 });
    }
  }

  /** Reports the end of the spline that the realm has put it on. */
  endRide() {
    const { end, splineId } = this.ride;
    this.ride = undefined;
    this.position = end;
    this.send('CMSG_MOVE_SPLINE_DONE', { movement: this.movement(), splineId });
  }

  #hear(opcode, bytes, start, end) {
    const { name, codec } = serverMessagesByOpcode.get(opcode);
    const { message } = decode(codec, bytes, start, end);
    this.heard.push({ ...message, message, name, atMs: this.arena.nowMs, bytes: end - start });
    for (const block of message.blocks ?? []) this.#update(block);
    if (name === 'SMSG_DESTROY_OBJECT') this.objects.delete(message.guid);
    if (name === 'SMSG_LOGIN_VERIFY_WORLD' || name === 'SMSG_NEW_WORLD') {
      this.objects.clear();
      this.#placeAt(message);
    }
    if (name === 'SMSG_MONSTER_MOVE' && message.guid === this.guid) {
      const { path, start, splineId } = message;
      const endsAtMs = this.arena.nowMs + (path?.durationMs ?? 0);
      this.ride = { splineId, endsAtMs, end: path?.points.at(-1) ?? start };
    }
    if (this.acks) this.#acknowledge(name, message);
  }

  #placeAt({ position, facing }) {
    this.position = pointOf(position);
    this.facing = facing;
  }

  #update({ kind, guid, guids = [], values = [] }) {
    for (const gone of guids) this.objects.delete(gone);
    if (kind === 'create') this.objects.set(guid, new Map());
    for (let i = 0; i < values.length; i += 2) this.objects.get(guid).set(values[i], values[i + 1]);
  }

  #acknowledge(name, order) {
    if (name === 'SMSG_NEW_WORLD') this.send('MSG_MOVE_WORLDPORT_ACK');
    if (name === 'SMSG_FORCE_RUN_SPEED_CHANGE') this.runSpeed = order.speed;
    if (name === 'MSG_MOVE_TELEPORT_ACK') {
      this.#placeAt(order.movement);
      this.send(name, { ...order, timeMs: this.arena.nowMs });
    }
    if (!ACKS[name]) return;
    const [ack, flag = 0, applied] = ACKS[name];
    this.flags = applied ? this.flags | flag : this.flags & ~flag;
    this.send(ack, { ...order, applied, movement: this.movement({ jump: order }) });
  }
}
