import { deflateRawSync } from 'node:zlib';
import { pack } from 'msgpackr';
import type { BotActor, BotTap, Hold } from '../../actors/bot-actor.ts';
import { packBot } from '../../actors/bot-snapshot.ts';
import type { RosterEntry } from '../../actors/roster.ts';
import type { Order } from '../../machines/session/session-chart.ts';
import { Writer } from '../protocol/codec/writer.ts';
import { createWorldStream, type Packet } from '../protocol/world-stream.ts';
import { FRAME_MS } from '../runtime/frame-loop.ts';
import { portraitOf } from './portrait.ts';
import { type Checkpoint, EventKind, MAX_SEGMENT_FRAMES, type Segment, writeEvent } from './segment.ts';

const CHECKPOINT_MS = 60_000;
/** In a crowd a checkpoint comes sooner, since the flight recorder keeps two of them and all between. */
const CHECKPOINT_BYTES = 48 * 1024;
const SEGMENT_BYTES = 3072;
const MAX_TEXT_LENGTH = 1000;
const NOTHING = new Uint8Array();

/**
 * Cuts one bot's inputs and outputs into segments. It runs from the end of each world handshake to the end
 * of that connection, so it never meets the password or the session key.
 */
export class Tape implements BotTap {
  #isOn = true;
  #unmute: (() => void) | undefined;
  readonly #entry: Pick<RosterEntry, 'name' | 'class' | 'race' | 'spec' | 'profile'>;
  readonly #onSegment: (segment: Segment) => void;
  #events = new Writer();
  /** Absent between connections. */
  #bot: BotActor | undefined;
  #checkpoint: Checkpoint | undefined;
  #checkpointDueAtMs = 0;
  #bytesSinceCheckpoint = 0;
  #fromMs = 0;
  #frames = 0;
  #markedFrame = 0;
  #framesToCue = 0;

  constructor(entry: RosterEntry, onSegment: (segment: Segment) => void) {
    this.#entry = entry;
    this.#onSegment = onSegment;
  }

  /** While it is false, the tape waits; it can begin in the middle of a connection. */
  get isOn(): boolean {
    return this.#isOn;
  }

  set isOn(isOn: boolean) {
    this.#isOn = isOn;
    if (!isOn) return;
    this.#unmute?.();
    this.#unmute = undefined;
  }

  received(opcode: number, bytes: Uint8Array, start: number, end: number): void {
    this.#note(EventKind.received, opcode, bytes, start, end);
  }

  sent({ opcode, body }: Packet): void {
    this.#note(EventKind.sent, opcode, body);
  }

  ordered(order: Order): void {
    if (this.#bot) this.#note(EventKind.order, 0, pack(order));
  }

  lost(reason: string): void {
    this.#noteText(EventKind.lost, reason);
  }

  gated(allowed: boolean): void {
    this.#note(EventKind.gated, Number(allowed), NOTHING);
  }

  lagged(behindMs: number): void {
    if (this.#bot) this.#note(EventKind.lagged, 0, pack(behindMs));
  }

  held(hold: Hold): void {
    this.#note(EventKind.held, hold, NOTHING);
  }

  framed(bot: BotActor): void {
    if (!this.#bot && !this.isOn) {
      this.#unmute = bot.mute(this);
      return;
    }
    const { link, state, nowMs } = bot.client;
    if (this.#framesToCue > 0 && --this.#framesToCue === 0) this.#checkpointDueAtMs = 0;
    if (!this.#bot) {
      if (this.#framesToCue === 0 && link && state.handshake.authenticated) this.#begin(bot, false);
      return;
    }
    this.#frames++;
    if (!link || !this.isOn) this.stopped(undefined);
    else if (nowMs >= this.#checkpointDueAtMs || this.#bytesSinceCheckpoint >= CHECKPOINT_BYTES) {
      this.#cut(false);
      this.#begin(bot, true);
    } else if (this.#frames >= MAX_SEGMENT_FRAMES || this.#events.length >= SEGMENT_BYTES) this.#cut(false);
  }

  stopped(crash: string | undefined): void {
    if (crash !== undefined && this.#bot) {
      this.#noteText(EventKind.crashed, crash);
      this.#frames++;
    }
    // A crash may have left the view half changed.
    this.#cut(crash === undefined);
    this.#bot = undefined;
  }

  /** Asks for a checkpoint after so many frames, at least 1. A tape that is not running waits for that to begin. */
  cue(frames: number): void {
    this.#framesToCue = frames;
  }

  /** Hands over what it holds. Call it between the bot's frames. */
  flush(): void {
    this.#cut(true);
  }

  #begin(bot: BotActor, continues: boolean): void {
    const { class: className, race, spec, profile } = this.#entry;
    const whole = bot.snapshot();
    // The stream holds the session key, and a replay's packets come whole and in plaintext.
    const client = { ...whole.client, stream: createWorldStream('client') };
    // An order is recorded in the frame that takes it from the inbox.
    const packed = packBot({ ...whole, client, inbox: [] });
    const snapshot = new Uint8Array(deflateRawSync(packed, { level: 1 }));
    this.#checkpoint = {
      continues,
      class: className,
      race,
      spec,
      ...(profile && { profile }),
      snapshot,
      portrait: portraitOf(bot.client.view),
    };
    this.#bot = bot;
    this.#fromMs = whole.nowMs;
    this.#bytesSinceCheckpoint = 0;
    this.#checkpointDueAtMs = whole.nowMs + CHECKPOINT_MS;
  }

  #cut(withEnding: boolean): void {
    if (!this.#bot) return;
    const { bytes, length } = this.#events;
    this.#onSegment({
      bot: this.#entry.name,
      fromMs: this.#fromMs,
      frames: this.#frames,
      checkpoint: this.#checkpoint,
      events: bytes.slice(0, length),
      ending: withEnding ? portraitOf(this.#bot.client.view) : undefined,
    });
    // A login fills many times the usual room, which should not stay taken.
    this.#events = bytes.length > 4 * SEGMENT_BYTES ? new Writer() : this.#events.reset();
    this.#fromMs += this.#frames * FRAME_MS;
    this.#bytesSinceCheckpoint += length;
    this.#frames = this.#markedFrame = 0;
    this.#checkpoint = undefined;
  }

  #noteText(kind: number, text: string): void {
    this.#note(kind, 0, Buffer.from(text.slice(0, MAX_TEXT_LENGTH)));
  }

  #note(kind: number, code: number, bytes: Uint8Array, start = 0, end = bytes.length): void {
    if (!this.#bot) return;
    if (this.#markedFrame <= this.#frames) {
      this.#markedFrame = this.#frames + 1;
      writeEvent(this.#events, EventKind.frame, this.#markedFrame, NOTHING, 0, 0);
    }
    writeEvent(this.#events, kind, code, bytes, start, end);
  }
}
