import { Packr } from 'msgpackr';
import type { Snapshot } from 'xstate';
import type { Bot, BotState } from '../machines/bot.ts';
import type { Order } from '../machines/session/session-chart.ts';
import type { ClientState } from '../src/client/client.ts';
import type { Circle } from '../src/client/unit-rows.ts';
import { UnitTable } from '../src/client/unit-table.ts';
import type { Unit } from '../src/client/world-view.ts';
import type { BodySnapshot } from '../wasm/physics.ts';

// `structuredClone` keeps Maps, Sets and typed arrays, and two references to one object as one object.
const packr = new Packr({ structuredClone: true, copyBuffers: true });
// The units are most of a bot and share nothing, so they are spared the search for shared objects.
const unitPackr = new Packr({ moreTypes: true, copyBuffers: true });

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

export function packBot(snapshot: BotSnapshot): Uint8Array {
  const { client } = snapshot;
  const { view } = client;
  const others = Array.from(view.units.values(), (unit) => (unit === view.self ? undefined : unit));
  const units = new Uint8Array(unitPackr.pack([others, view.units.circles]));
  return new Uint8Array(packr.pack({ ...snapshot, client: { ...client, view: { ...view, units } } }));
}

export function unpackBot(bytes: Uint8Array): BotSnapshot {
  const snapshot = packr.unpack(bytes);
  const { view } = snapshot.client;
  const [others, circles]: [(Unit | undefined)[], Circle[]] = unitPackr.unpack(view.units);
  view.units = new UnitTable(
    others.map((unit) => unit ?? view.self),
    circles,
  );
  return snapshot;
}
