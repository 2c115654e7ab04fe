import { BotActor } from '../../../actors/bot-actor.ts';
import type { BotDetail, BotSummary } from '../../../actors/bot-summary.ts';
import { UNASSIGNED } from '../../../machines/activities/catalog.ts';
import type { Point } from '../../atlas/space.ts';
import { Observer } from '../../client/observer.ts';
import { readPacket } from '../../protocol/describe.ts';
import type { Packet } from '../../protocol/world-stream.ts';
import { seededRandom } from '../../runtime/random.ts';
import { type Portrait, viewFrom } from '../portrait.ts';
import { type Character, optionsForReplay } from '../replayed-bot.ts';
import type { Scenery } from '../scenery.ts';
import { EventKind, type RecordedEvent } from '../segment.ts';

/** Its charts never run, so only its world view can say whether it is in the world. */
class ChartlessActor extends BotActor {
  override summary(): BotSummary {
    return { ...super.summary(), session: this.#session };
  }

  override detail(): BotDetail {
    return { ...super.detail(), session: this.#session };
  }

  get #session(): string {
    return this.client.view.inWorld ? 'inWorld' : 'offline';
  }
}

/**
 * Shown for a bot whose charts cannot be: offline before its first login and after a crash, and with what the
 * packets alone tell where its checkpoint is of another version.
 */
export class StandIn {
  readonly actor: BotActor;
  readonly #observer = new Observer();

  constructor(
    name: string,
    { profile, spec, ...character }: Character,
    scenery: Scenery,
    portrait?: Portrait,
  ) {
    const start = { nowMs: 0, mandate: { id: '', assignment: UNASSIGNED }, random: seededRandom(0) };
    const actorAs = (as: Character): BotActor =>
      new ChartlessActor(optionsForReplay(name, as, scenery), start);
    try {
      this.actor = actorAs({ spec, profile, ...character });
    } catch {
      // Its profile may be what this version cannot read, and a stand-in never acts on one.
      this.actor = actorAs(character);
    }
    if (portrait) this.#observer.view = viewFrom(portrait);
    // A portrait does not say how worn an item is, and none at all would be shown as broken.
    for (const item of this.#observer.view.items.values())
      item.durability = scenery.atlas.find('items', item.entry)?.durability ?? 0;
    this.#show(0);
  }

  frame(atMs: number, events: RecordedEvent[]): undefined {
    for (const { kind, code, body } of events) {
      if (kind === EventKind.received) this.#observer.observe(code, body, atMs);
      else if (kind === EventKind.sent) this.#follow({ opcode: code, body });
    }
    this.#show(atMs);
  }

  /** The server never tells a client where it has walked. */
  #follow(sent: Packet): void {
    const { fields } = readPacket('C', sent) as {
      fields?: { movement?: { position: Point; facing: number } };
    };
    if (!fields?.movement) return;
    const { position, facing } = fields.movement;
    Object.assign(this.#observer.view.self, position, { facing });
  }

  #show(atMs: number): void {
    const { client } = this.actor;
    const { view } = this.#observer;
    view.inWorld = view.self.guid !== 0;
    client.state.view = view;
    client.nowMs = atMs;
  }
}
