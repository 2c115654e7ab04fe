import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { running } from './running.ts';

describe('record', () => {
  test('takes chosen bots in mid-play, saves their last minutes, and lists both', async () => {
    const { type, play, names, folder, recorder, untilOnline } = await running('bots: 3\nactivity: grind');
    const [first, second] = names();
    expect((await type(`record save ${first}`)).message).toMatch('holds nothing');
    await untilOnline();
    await play(7.3);
    await type(`record start ${first},${second} as=a-fight`);
    expect((await type('record start')).message).toMatch('is being recorded');
    await play(12);
    expect((await type('record')).data).toMatchObject({
      take: { bots: [first, second], begun: 2 },
      flights: 3,
    });
    const { data: saved } = await type(`record save ${second}`);
    await play(1);
    const { data: taken, text } = await type('record stop');
    expect(dirname(taken.path)).toBe(join(folder, 'recordings'));
    expect(text).toContain(`botsys replay ${taken.path} --inspect`);
    expect(await replay(taken.path)).toMatchObject({ identical: true, bots: 2, endsEarly: null });
    expect(await replay(saved.path)).toMatchObject({ identical: true, bots: 1, endsEarly: null });
    expect(await recorder.saved()).toMatchObject([
      { kind: 'saved', bots: [second], path: saved.path },
      { kind: 'taken', bots: [first, second], path: taken.path },
    ]);
  });

  test('an order that waits at the first checkpoint is replayed once', async () => {
    const { type, play, bots, untilOnline } = await running('bots: 1\nactivity: idle\nflightRecorder: no');
    const [bot] = bots();
    await untilOnline();
    await type('record start');
    const { framed } = bot.client.taps[0];
    let lines = 0;
    // As when the StateManager answers a bot's report, within the bot's own frame.
    bot.client.taps[0].framed = function (actor) {
      if (lines++ === 0) bot.tell({ type: 'say', channel: 'say', text: 'Once.' });
      framed.call(this, actor);
    };
    await play(1);
    expect(lines).toBeGreaterThan(0);
    expect(await replay((await type('record stop')).data.path)).toMatchObject({ identical: true });
  });

  test('takes no path for a name, and keeps no empty file', async () => {
    const { type, folder } = await running('bots: 1\nflightRecorder: no');
    for (const name of ['../out', '/tmp/out', 'a\\b', '..'])
      expect((await type(`record start as=${name}`)).message).toMatch('no path');
    expect((await type('record stop')).message).toMatch('no recording');
    expect((await type('record save all')).message).toMatch('flight recorder is off');
    await type('record start');
    expect(await type('record stop')).toMatchObject({ failed: true, data: { path: null } });
    expect(readdirSync(join(folder, 'recordings'))).toEqual([]);
  });
});
