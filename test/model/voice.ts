import { onTestFinished, vi } from 'vitest';
import { LanguageModel } from '../../src/model/language-model.ts';
import { MODEL_DEFAULTS } from '../../src/model/settings.ts';
import { MODEL, modelServer } from './server.ts';

export const settingsFor = ({ url }, settings) => ({ ...MODEL_DEFAULTS, url, name: MODEL, ...settings });

export const soon = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 2 });

/** A model with its own server, and a wall clock that the test sets. */
export async function voice(reply, settings, { shelf = new Map(), atEnd = onTestFinished } = {}) {
  const server = await modelServer(reply, atEnd);
  const clock = { nowMs: Date.UTC(2030, 0) };
  const notices = [];
  const model = new LanguageModel({
    shelf,
    onNotice: ({ text }) => notices.push(text),
    now: () => clock.nowMs,
  });
  (await model.prepare(settingsFor(server, { patience: 30, ...settings })))();
  atEnd(() => model.close());
  /** A whisper. Resolves to the wording, or to nothing for the built-in line. */
  const ask = (name = 'Sam', { isMaster = false, ...rest } = {}) =>
    new Promise((resolve) => {
      const occasion = { bot: 'Pia', topic: 'other', medium: 'whisper', earlier: [], facts: [], ...rest };
      model.word({ to: { name, guid: 1, isMaster }, ...occasion }, resolve);
    });
  return { server, model, clock, notices, shelf, ask };
}
