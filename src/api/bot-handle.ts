import { isAsyncFunction } from 'node:util/types';
import { z } from 'zod';
import type { BotActor } from '../../actors/bot-actor.ts';
import { attach } from '../../actors/bot-observer.ts';
import { type BotSummary, sessionStateOf } from '../../actors/bot-summary.ts';
import type { Fleet } from '../../actors/fleet.ts';
import type { Atlas } from '../atlas/atlas.ts';
import { activityOf } from '../cli/config.ts';
import { parseValue } from '../cli/yaml-file.ts';
import { nameOf } from '../client/who.ts';
import type { WorldView } from '../client/world-view.ts';
import { EXPLANATIONS } from '../gateway/orders.ts';
import { unknownPlaceIn } from '../gateway/unknown-place.ts';
import { ChatType } from '../protocol/constants/chat.ts';
import { readPacket } from '../protocol/describe.ts';
import { guidKind } from '../protocol/guid.ts';
import { serverMessages } from '../protocol/messages.ts';
import { InputError } from '../runtime/input-error.ts';
import { checked } from './checked.ts';
import type { BotHandle, ChatLine } from './types.ts';
import type { Waits } from './waits.ts';

/** The server gives a speaker's guid, and its name only when it is asked. */
const NAME_MS = 2000;
const CHAT = serverMessages.SMSG_MESSAGECHAT.opcode;
const CHANNELS = new Map(Object.entries(ChatType).map(([name, type]) => [type as number, name]));
const NAME = z.string().regex(/^\P{Cc}+$/u, 'Expected a name.');
const ADDRESS = {
  to: NAME.optional(),
  channel: z.enum(['say', 'yell', 'party', 'raid', 'guild']).optional(),
  named: NAME.optional(),
};

/** A crash replaces a bot's actor, so it is looked up each time. */
export function handleOn(fleet: Fleet, name: string, waits: Waits): BotHandle {
  const actor = (): BotActor => fleet.bots.get(name.toLowerCase()) as BotActor;

  function throwIfOutForGood(): void {
    const [root] = actor().layers;
    if (['parked', 'refused'].includes(sessionStateOf(root)))
      throw new Error(`${name}: ${root.snapshot.context.trouble?.text}`);
  }

  async function hear(body: Uint8Array, listener: (line: ChatLine) => void): Promise<void> {
    const reading = readPacket('S', { opcode: CHAT, body });
    if (!('fields' in reading)) return;
    const { type, sender: guid, text } = reading.fields as { type: number; sender?: number; text: string };
    if (
      !guid ||
      guidKind(guid) !== 'player' ||
      guid === handle.view.self.guid ||
      type === ChatType.whisperSent
    )
      return;
    const untilMs = fleet.nowMs + NAME_MS;
    const from = (): string | undefined => nameOf(handle.view, guid);
    // Not from within the frame, which would be lost to a recording.
    if (from() === undefined) queueMicrotask(() => actor().tell({ type: 'identify', player: guid }));
    if (await waits.until(() => from() !== undefined || fleet.nowMs >= untilMs))
      listener({ text, channel: CHANNELS.get(type) ?? `${type}`, from: from(), guid });
  }

  const handle: BotHandle = {
    name,
    get view(): WorldView {
      return actor().client.view;
    },
    get atlas(): Atlas {
      return fleet.surroundings.atlas;
    },
    summary: (): BotSummary => actor().summary(),
    async do(wanted) {
      const activity = parseValue(
        { activity: wanted },
        name,
        z.object({ activity: activityOf(fleet.repertoire) }),
      ).activity;
      const unknown = unknownPlaceIn(handle.atlas, activity);
      if (unknown) throw new InputError(unknown);
      const reply = fleet.control({ command: 'replace', activity, bot: name });
      if (!reply.accepted) throw new Error(`${name} ${EXPLANATIONS[reply.reason]}`);
      const status = () => fleet.receiptsOf(name).find(({ id }) => id === reply.id)?.status;
      await waits.until(() => {
        throwIfOutForGood();
        return status() !== 'accepted';
      });
      return status() === 'finished' ? 'finished' : 'cancelled';
    },
    cancel: () => void fleet.control({ command: 'cancel', bot: name }),
    say(text, address = { channel: 'say' }) {
      // In the bot's own frame, a slip would be its crash.
      checked({ text }, 'say', { text: z.string() });
      actor().tell({ type: 'say', text, ...checked(address, 'the address', ADDRESS) });
    },
    async until(isSo, withinMs = Number.POSITIVE_INFINITY) {
      if (typeof isSo !== 'function' || isAsyncFunction(isSo))
        throw new InputError('until takes a function, which cannot be async');
      const untilMs = fleet.nowMs + withinMs;
      const cameTrue = await waits.until(() => {
        if (isSo(handle)) return true;
        throwIfOutForGood();
        if (fleet.nowMs >= untilMs) throw new Error(`${name} waited ${withinMs} ms in vain`);
        return false;
      });
      if (!cameTrue) throw new Error(`botsys stopped while ${name} waited`);
    },
    onChat: (listener) =>
      attach(actor, {
        received(opcode, bytes, start, end) {
          if (opcode === CHAT) hear(new Uint8Array(bytes.subarray(start, end)), listener);
        },
      }).detach,
  };
  return handle;
}
