import type { BotActor } from '../../../actors/bot-actor.ts';
import { packBot } from '../../../actors/bot-snapshot.ts';
import { FRAME_MS } from '../../runtime/frame-loop.ts';
import type { Mismatch } from '../playback.ts';
import type { RecordingReader } from '../recording-file.ts';
import { ReplayedBot, snapshotIn, unreadableCheckpoint } from '../replayed-bot.ts';
import type { Scenery } from '../scenery.ts';
import {
  type Checkpoint,
  EventKind,
  framesOf,
  type RecordedEvent,
  type Segment,
  textOf,
} from '../segment.ts';
import { type Reel, segmentBy } from './recording-index.ts';
import { StandIn } from './stand-in.ts';

/** What a follower hears, at the least, of the time before one that is sought. */
const LEAD_IN_MS = 15_000;

/** Is given each actor of a bot before it plays, even one that is still catching up after a jump in time. */
export type Follower = (actor: BotActor, hasJumped: boolean) => void;

export interface TrackOptions {
  reader: RecordingReader;
  scenery: Scenery;
  /** The first since each checkpoint. */
  onMismatch(bot: string, mismatch: Mismatch): void;
  onCrash(bot: string, error: string): void;
}

type Performer = ReplayedBot | StandIn;

/** The bot as it was before a segment, so that a step back need not play from its checkpoint again. */
interface Bookmark {
  position: number;
  packed: Uint8Array;
}

/**
 * One bot's way through a recording, in either direction. What it is at a time follows from the last checkpoint
 * before then, however it got there. Between two connections it stays as it was last recorded.
 */
export class Track {
  readonly #reel: Reel;
  readonly #options: TrackOptions;
  #performer: Performer;
  /** It lags while a restored bot is catching up, so that nobody sees the way there. */
  #shown: Performer;
  /** Of the segment under way, in the reel. */
  #position = -1;
  #frames: RecordedEvent[][] = [];
  #ending: Segment['ending'];
  #played = 0;
  /** Not finite until it has begun a segment, since it was last aimed elsewhere. */
  #nowMs = Number.NEGATIVE_INFINITY;
  /** It has not left the recording since its checkpoint. */
  #isFaithful = false;
  #hasCrashed = false;
  #bookmark: Bookmark | undefined;
  #bookmarkDueAt = -1;
  readonly #followers = new Set<Follower>();
  /** Nothing has been cast since it was last sent back to a checkpoint. */
  #hasJumped = false;
  /** A new follower has heard nothing of how the bot came to be where it is. */
  #owesLeadIn = false;

  constructor(reel: Reel, options: TrackOptions) {
    this.#reel = reel;
    this.#options = options;
    this.#shown = this.#performer = this.#standIn();
  }

  get actor(): BotActor {
    return this.#shown.actor;
  }

  /** Returns the way to stop. */
  follow(follower: Follower): () => void {
    this.#followers.add(follower);
    this.#owesLeadIn = true;
    follower(this.#performer.actor, true);
    return () => this.#followers.delete(follower);
  }

  /** Takes the shortest way to a time, which `advance` then plays; or for a follower, a way with a lead-in. */
  aim(toMs: number): void {
    const target = segmentBy(this.#reel, toMs);
    const isFollowed = this.#followers.size > 0;
    const checkpoint =
      this.#reel.checkpoints[isFollowed ? segmentBy(this.#reel, toMs - LEAD_IN_MS) : target] ?? 0;
    const { position = -1, packed } = this.#bookmark ?? {};
    const bookmarked = !isFollowed && position > checkpoint && position <= target ? packed : undefined;
    const start = bookmarked ? position : checkpoint;
    this.#bookmarkDueAt = target;
    const isUnderWay =
      Number.isFinite(this.#nowMs) && this.#position >= start && !(isFollowed && this.#owesLeadIn);
    if (isUnderWay && this.#nowMs <= toMs && this.#position <= target) return;
    this.#owesLeadIn = false;
    this.#hasJumped = true;
    this.#position = start - 1;
    this.#frames = [];
    this.#ending = undefined;
    this.#nowMs = Number.NEGATIVE_INFINITY;
    this.#hasCrashed = false;
    this.#isFaithful = bookmarked !== undefined;
    const { name, character } = this.#reel;
    if (bookmarked) this.#cast(new ReplayedBot(name, character, bookmarked, this.#options.scenery));
    else if (target < 0) this.#cast(this.#standIn());
  }

  /** Plays on until `toMs`, and returns true; or until the wall clock says `stopAtMs`, and returns false. */
  advance(toMs: number, stopAtMs = Number.POSITIVE_INFINITY): boolean {
    for (;;) {
      if (this.#played < this.#frames.length) {
        if (this.#nowMs >= toMs) break;
        this.#playFrame();
      } else if (this.#reel.startsMs[this.#position + 1] <= toMs) this.#beginSegment();
      else break;
      if (stopAtMs !== Number.POSITIVE_INFINITY && performance.now() >= stopAtMs) return false;
    }
    if (this.#hasCrashed && toMs > this.#nowMs) {
      this.#hasCrashed = false;
      this.#nowMs += FRAME_MS;
      this.#cast(this.#standIn());
    }
    if (this.#shown !== this.#performer) this.#shown.actor.stop();
    this.#shown = this.#performer;
    return true;
  }

  stop(): void {
    for (const { actor } of new Set([this.#shown, this.#performer])) actor.stop();
  }

  #standIn(checkpoint?: Checkpoint): StandIn {
    return new StandIn(this.#reel.name, this.#reel.character, this.#options.scenery, checkpoint?.portrait);
  }

  #cast(performer: Performer): void {
    if (this.#performer !== this.#shown) this.#performer.actor.stop();
    this.#performer = performer;
    for (const follower of this.#followers) follower(performer.actor, this.#hasJumped);
    this.#hasJumped = false;
  }

  #beginSegment(): void {
    const position = ++this.#position;
    const segment = this.#options.reader.segmentAt(this.#reel.offsets[position]);
    this.#nowMs = this.#reel.startsMs[position];
    this.#played = 0;
    this.#frames = segment ? framesOf(segment) : [];
    this.#ending = segment?.ending;
    if (!segment)
      this.#differ({
        atMs: this.#nowMs,
        recorded: 'more',
        replayed: 'the file has changed since it was opened',
      });
    else if (segment.checkpoint) this.#meet(segment.checkpoint);
    else if (this.#isFaithful && position === this.#bookmarkDueAt && position !== this.#bookmark?.position)
      this.#bookmark = { position, packed: packBot(this.#performer.actor.snapshot()) };
  }

  /** A bot that agrees with a checkpoint plays on through it, so that those who watch it notice nothing. */
  #meet(checkpoint: Checkpoint): void {
    if (checkpoint.continues) this.#compareWith(checkpoint.portrait);
    if (checkpoint.continues && this.#isFaithful) return;
    this.#isFaithful = true;
    this.#hasCrashed = false;
    try {
      this.#cast(new ReplayedBot(this.#reel.name, checkpoint, snapshotIn(checkpoint), this.#options.scenery));
    } catch (error) {
      this.#differ(unreadableCheckpoint(error, this.#nowMs));
      this.#cast(this.#standIn(checkpoint));
    }
  }

  #playFrame(): void {
    const performer = this.#performer;
    const events = this.#frames[this.#played++];
    this.#nowMs += FRAME_MS;
    if (!('hasThrown' in performer && performer.hasThrown))
      this.#differ(performer.frame(this.#nowMs, events));
    if (this.#played < this.#frames.length) return;
    if (this.#ending) this.#compareWith(this.#ending);
    const crash = events.find(({ kind }) => kind === EventKind.crashed);
    if (!crash) return;
    this.#hasCrashed = true;
    this.#isFaithful = false;
    this.#options.onCrash(this.#reel.name, textOf(crash));
  }

  #compareWith(portrait: Checkpoint['portrait']): void {
    if (this.#isFaithful && this.#performer instanceof ReplayedBot)
      this.#differ(this.#performer.compare(portrait, this.#nowMs));
  }

  #differ(mismatch: Mismatch | undefined): void {
    if (!mismatch || !this.#isFaithful) return;
    this.#isFaithful = false;
    this.#options.onMismatch(this.#reel.name, mismatch);
  }
}
