import { Packr } from 'msgpackr';
import type { Bot } from '../machines/bot.ts';

// `structuredClone` keeps Maps, Sets and typed arrays, and two references to one object as one object.
const packr = new Packr({ structuredClone: true, copyBuffers: true });

interface Charts {
  context: { bot?: Bot };
  children: Record<string, { snapshot: Charts }>;
}

/** The same persisted charts with another handle, or none, in each context. */
function withBot(charts: Charts, bot: Bot | undefined): Charts {
  const children = Object.entries(charts.children).map(([id, child]) => [
    id,
    { ...child, snapshot: withBot(child.snapshot, bot) },
  ]);
  return { ...charts, context: { ...charts.context, bot }, children: Object.fromEntries(children) };
}

export function packBot(saved: { charts: unknown }): Uint8Array {
  return new Uint8Array(packr.pack({ ...saved, charts: withBot(saved.charts as Charts, undefined) }));
}

export function unpackBot<Saved extends { charts: unknown }>(
  bytes: Uint8Array,
): { value: Saved; attach(bot: Bot): void } {
  const value: Saved = packr.unpack(bytes);
  return {
    value,
    attach(bot) {
      value.charts = withBot(value.charts as Charts, bot);
    },
  };
}
