import { Packr } from 'msgpackr';
import type { Snapshot } from 'xstate';
import type { Bot, BotState } from '../machines/bot.ts';
import type { Order } from '../machines/session/session-chart.ts';
import type { ClientState } from '../src/client/client.ts';
import type { BodySnapshot } from '../wasm/physics.ts';

// `structuredClone` keeps Maps, Sets and typed arrays, and two references to one object as one object.
const packr = new Packr({ structuredClone: true, copyBuffers: true });

/** All of a bot but its link. */
export interface BotSnapshot {
  nowMs: number;
  client: ClientState;
  body: BodySnapshot;
  state: BotState;
  inbox: Order[];
  charts: Snapshot<unknown>;
}

type Charts = Snapshot<unknown> & { context: { bot?: Bot }; children: Record<string, { snapshot: Charts }> };

/** The same persisted charts with another handle, or none, in each context. */
export function withBot(snapshot: Snapshot<unknown>, bot: Bot | undefined): Charts {
  const charts = snapshot as Charts;
  const children = Object.entries(charts.children).map(([id, child]) => [
    id,
    { ...child, snapshot: withBot(child.snapshot, bot) },
  ]);
  return { ...charts, context: { ...charts.context, bot }, children: Object.fromEntries(children) };
}

export const packBot = (snapshot: BotSnapshot): Uint8Array => new Uint8Array(packr.pack(snapshot));

export const unpackBot = (bytes: Uint8Array): BotSnapshot => packr.unpack(bytes);
