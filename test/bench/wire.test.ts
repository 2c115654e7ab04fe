import { expect, test } from 'vitest';
import { reportOf } from '../../harness/sim/bench/wire.ts';
import { botsys, expectBadInput } from '../cli/botsys.ts';

const steady = {
  wallSeconds: 60,
  frameSeconds: 60,
  cpuSeconds: 3,
  frameP99Ms: 4,
  longestFrameMs: 9,
  longestSilenceMs: 60,
};
const cache = { loads: 0, reloads: 0, bytes: 0 };

/** A minute of 100 bots. */
function report({
  login = {},
  bots = {},
  realm = {},
  online = 100,
  troubles = 0,
  putOff = 0,
  kills = 100,
  rules = [],
  attacks = [],
  answers = [],
} = {}) {
  const reading = (received, span, troubles, thoughtsPutOff) => ({
    span: { ...steady, ...span },
    traffic: { received, sent: 0, bytesReceived: 0, bytesSent: 0 },
    tiles: { navmesh: cache, collision: cache },
    troubles,
    lastTrouble: 'Alda: lost the realm',
    answers,
    thoughtsPutOff,
  });
  return reportOf(100, {
    bots: [
      reading(1000, { cpuSeconds: 50, ...login }, 0, 900),
      reading(13_000, bots, troubles, 900 + putOff),
    ],
    realm: [
      { span: steady, kills: 50, violations: [] },
      {
        span: { ...steady, ...realm },
        kills: 50 + kills,
        attacks,
        violations: rules.map((rule) => ({ rule })),
      },
    ],
    memory: [
      { liveBytes: 50e6, residentBytes: 90e6 },
      { liveBytes: 70e6, residentBytes: 130e6, peakResidentBytes: 150e6 },
    ],
    online,
    loginSeconds: 3,
  });
}

test('the figures leave out the warm-up', () => {
  expect(report()).toMatchObject({
    lapses: [],
    microsPerBotSecond: 500,
    kilobytesPerBot: 200,
    residentKilobytesPerBot: 400,
    killsPerBotHour: 60,
    packetsInPerBotSecond: 2,
  });
});

test('a reaction runs from the last attack by that creature on that bot', () => {
  const attacks = [
    ['Alda', 7, 100],
    ['Bern', 7, 950],
    ['Alda', 7, 1000],
    ['Alda', 8, 1020],
    ['Alda', 7, 2000],
  ];
  const answers = [
    ['Bern', 7, 990],
    ['Alda', 7, 1070],
    ['Cora', 7, 1100],
  ];
  expect(report({ attacks, answers })).toMatchObject({ reactions: 2, reactionP50Ms: 40, reactionP99Ms: 70 });
});

test('violations are told by rule', () => {
  expect(report({ rules: ['clock_ahead', 'flooded', 'clock_ahead'] })).toMatchObject({
    violations: 3,
    violationsByRule: { clock_ahead: 2, flooded: 1 },
  });
});

test.each([
  [{ bots: { frameSeconds: 30 } }, "the bots ran at 50% of the clock's pace", 1000],
  [{ realm: { frameSeconds: 30 } }, "the realm ran at 50% of the clock's pace", 1000],
  [{ online: 50 }, 'only 50 of 100 bots were in the world', 1000],
  [{ bots: { longestSilenceMs: 1020 } }, 'the bots stalled for 1020 ms', 500],
  [{ login: { longestSilenceMs: 2200 } }, 'while logging in, the bots stalled for 2200 ms', 500],
  [{ putOff: 2400 }, 'the bots waited to think for 2.0% of their time', 500],
  [{ kills: 0 }, 'no bot killed anything', 500],
  [{ troubles: 2 }, 'bots were in trouble 2 times; last Alda: lost the realm', 500],
])('%j is named, and makes no bot look cheaper', (mishap, lapse, microsPerBotSecond) => {
  expect(report(mishap)).toMatchObject({ lapses: [lapse], microsPerBotSecond });
});

test('bench runs bots against a realm in another process, and reports in JSON', async () => {
  const { status, stdout } = await botsys(['bench', '--bots', '3', '--for', '2s', '--json']);
  const { wire, sim } = JSON.parse(stdout);
  expect(status).toBe(wire.lapses.length > 0 ? 1 : 0);
  expect(wire).toMatchObject({ bots: 3, killsPerBotHour: expect.any(Number) });
  for (const figure of [
    wire.microsPerBotSecond,
    wire.kilobytesPerBot,
    wire.frameP99Ms,
    wire.bytesInPerBotSecond,
    sim.botSecondsPerCpuSecond,
  ]) {
    expect(figure).toBeGreaterThan(0);
  }
});

test.each([
  [['--atlas', 'missing.atlas'], /cannot read the atlas missing.atlas/],
  [['--bots', '5', '--crowd', '6'], /--crowd is more than the 5 bots/],
  [['--real-size', '--world-seed', '2'], /cannot be used with/],
])('bench %j is bad input', async (flags, cause) => {
  expectBadInput(await botsys(['bench', ...flags]), cause);
});
