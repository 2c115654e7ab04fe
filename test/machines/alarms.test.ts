import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { createAlarms, firstAlarmMs, setAlarm, takeAlarm } from '../../machines/alarms.ts';
import { Bot } from '../../machines/bot.ts';
import { TaskStack } from '../../machines/task-stack.ts';

test('an alarm wakes the chart that set it and those below, and the others keep theirs', () => {
  const alarms = createAlarms();
  const checked = [];
  let nowMs = 0;
  const waiting = (id, untilMs, src) =>
    createMachine({
      id,
      context: { deadlineMs: Number.POSITIVE_INFINITY },
      invoke: src && { src },
      meta: {
        facts: 0,
        check() {
          checked.push(id);
          if (nowMs < untilMs) setAlarm(alarms, untilMs);
        },
      },
    });
  const root = waiting('outer', 300, waiting('middle', 200, waiting('inner', 100)));
  const stack = new TaskStack(createActor(root).start(), alarms);
  const wakings = {};
  for (; nowMs <= 300; nowMs = firstAlarmMs(alarms)) {
    stack.wake(0, nowMs);
    wakings[nowMs] = checked.splice(0);
  }
  expect(wakings).toEqual({
    0: ['outer', 'middle', 'inner'],
    100: ['inner'],
    200: ['middle', 'inner'],
    300: ['outer', 'middle', 'inner'],
  });
});

test('a regular look is taken once, however late the bot comes to think', () => {
  const alarms = { ...createAlarms(), atMs: [] };
  const client = { nowMs: 0, view: { self: { guid: 4 } } };
  const bot = new Bot(client, { alarms }, {}, {}, {}, {});
  const looksAt = (nowMs) => {
    client.nowMs = nowMs;
    takeAlarm(alarms, nowMs);
    return bot.isTimeToLook(1000);
  };
  // Its times are 800, 1,800 and so on.
  expect([100, 800, 850, 2150, 2200, 2800].filter(looksAt)).toEqual([800, 2150, 2800]);
});
