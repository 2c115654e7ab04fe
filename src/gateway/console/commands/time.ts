import { z } from 'zod';
import { attach } from '../../../../actors/bot-observer.ts';
import { formatClock, secondsIn, secondsOnClock } from '../../../runtime/duration.ts';
import { FRAME_MS, SPEEDS } from '../../../runtime/frame-loop.ts';
import { clockOf, playerOf, type StepEnd } from '../../clock/clock.ts';
import { badRequest } from '../../refusal.ts';
import type { Subject } from '../../subject.ts';
import { clockStateOf } from '../../topics/clock.ts';
import { oneBot, value } from '../arguments.ts';
import { type Argument, type Context, defineCommand, PASSING_CHANGE } from '../command.ts';
import { line, type Result, type Span, toned } from '../result.ts';

/** A bot that is offline, or idle, may never change state. */
const LONGEST_WAIT_MS = 10 * 60_000;
const LANDMARKS = ['start', 'end', 'difference'];

/** How the clock stands, and why. */
function told(subject: Subject, ...note: Span[]): Result {
  const data = clockStateOf(subject);
  const { paused, speed, pace, nowMs, hit } = data;
  const kept = pace === undefined ? '' : `, keeping ${pace}×`;
  const at = formatClock(nowMs, 2);
  const why =
    paused && hit?.atMs === nowMs ? [{ bot: hit.bot }, ` ${hit.text} (breakpoint ${hit.breakpoint})`] : note;
  const standing = paused ? `paused at ${at}` : `running at ${speed}×${kept}, at ${at}`;
  return { data, blocks: [line(standing, why.length > 0 ? ': ' : '', ...why)] };
}

const noteOn = (end: StepEnd): Span[] =>
  end === 'end'
    ? ['the recording ends here']
    : end === 'interrupted'
      ? [toned('muted', 'the step was cut short')]
      : [];

/** In milliseconds, and a whole number of frames. */
const amount: Argument<number> = {
  label: 'AMOUNT',
  about: 'a number of frames, each 50 ms, or a time such as 10s; one frame if it is left out',
  isOptional: true,
  read([{ text } = { text: '1' }]) {
    const frames = /^\d{1,9}$/.test(text)
      ? Number(text)
      : Math.round((secondsIn(text) ?? 0) * 1000) / FRAME_MS;
    if (frames > 0) return Math.ceil(frames) * FRAME_MS;
    throw badRequest(`a step is a number of frames or a time such as 10s, not ${text}`);
  },
};

const moment: Argument<number> = {
  label: 'TIME',
  about: "the run's time, as 12:30 or 750s; +10s or -10s from here; start, end or difference",
  read([{ text }], subject) {
    const { index, firstDifference } = playerOf(subject);
    const word = text.toLowerCase();
    if (word === 'start') return index.fromMs;
    if (word === 'end') return Number.POSITIVE_INFINITY;
    if (word === 'difference' && firstDifference) return firstDifference.frame * FRAME_MS;
    if (word === 'difference') throw badRequest('none has been found so far; break difference, and play on');
    const sign = { '+': 1, '-': -1 }[word[0]];
    const time = sign ? word.slice(1) : word;
    const seconds = time === '0' ? 0 : (secondsIn(time) ?? secondsOnClock(time));
    if (seconds === undefined)
      throw badRequest(
        `a time is written 12:30, 750s, +10s or -10s, or is ${LANDMARKS.join(', ')}; not ${text}`,
      );
    return sign ? subject.nowMs + sign * seconds * 1000 : seconds * 1000;
  },
  complete: () => LANDMARKS.map((landmark) => ({ text: `${landmark} ` })),
};

async function seekTo({ subject }: Context, toMs: number, first?: string): Promise<Result> {
  const hasLanded = await clockOf(subject).seek(toMs, first);
  return told(subject, ...(hasLanded ? [] : [toned('muted', 'a later seek has taken over')]));
}

const pause = defineCommand({
  name: 'pause',
  summary: 'Stops time, on the embedded realm or in a replay',
  details: 'Orders are still accepted, and take effect with the next frame. A shutdown starts time again.',
  ...PASSING_CHANGE,
  run({ subject }) {
    clockOf(subject).pause();
    return told(subject);
  },
});

const resume = defineCommand({
  name: 'resume',
  summary: 'Lets time run again',
  ...PASSING_CHANGE,
  run({ subject }) {
    clockOf(subject).resume();
    return told(subject);
  },
});

const step = defineCommand({
  name: 'step',
  summary: 'Runs some frames as fast as it can, and pauses',
  details: 'A breakpoint ends it early.',
  examples: ['step', 'step 20', 'step 5m'],
  ...PASSING_CHANGE,
  arguments: { spanMs: amount },
  async run({ subject, signal }, { spanMs }) {
    const toMs = subject.nowMs + spanMs;
    return told(subject, ...noteOn(await clockOf(subject).step(() => subject.nowMs >= toMs, signal)));
  },
});

const stepUntil = defineCommand({
  name: 'step until',
  summary: "Runs until one of a bot's charts changes state, and pauses",
  details: "It gives up after ten minutes of the bots' time.",
  examples: ['step until Maren'],
  ...PASSING_CHANGE,
  arguments: { bot: oneBot() },
  async run({ subject, signal }, { bot }) {
    const giveUpAtMs = subject.nowMs + LONGEST_WAIT_MS;
    const clock = clockOf(subject);
    const key = bot.name.toLowerCase();
    let entered: string | undefined;
    const attachment = attach(() => subject.bots.get(key), {
      stepped({ machine, entered: paths, to }) {
        if (paths.length > 0) entered = `${machine.id}.${to}`;
      },
    });
    const isDone = (): boolean => {
      attachment.refresh();
      return entered !== undefined || subject.nowMs >= giveUpAtMs;
    };
    try {
      const end = await clock.step(isDone, signal);
      if (end !== 'done') return told(subject, ...noteOn(end));
      return told(
        subject,
        { bot: bot.name },
        entered ? ` entered ${entered}` : ' has not changed state in ten minutes',
      );
    } finally {
      attachment.detach();
    }
  },
});

const stepBack = defineCommand({
  name: 'step back',
  summary: 'Goes back some frames in a replay, and pauses',
  examples: ['step back', 'step back 10s'],
  arguments: { spanMs: amount },
  run(context, { spanMs }) {
    const { nowMs } = playerOf(context.subject);
    clockOf(context.subject).pause();
    return seekTo(context, nowMs - spanMs);
  },
});

const speed = defineCommand({
  name: 'speed',
  summary: 'Sets how fast time runs, or shows that and the pace that is kept',
  details: 'What the bots do is the same at any speed.',
  examples: ['speed 10', 'speed 0.5'],
  ...PASSING_CHANGE,
  arguments: {
    times: value(
      'X',
      `from ${SPEEDS.least} to ${SPEEDS.most} times the wall clock`,
      z.number().min(SPEEDS.least).max(SPEEDS.most).optional(),
    ),
  },
  run({ subject }, { times }) {
    const clock = clockOf(subject);
    if (times !== undefined) clock.setSpeed(times);
    return told(subject, ...(clock.isPaused ? [`it will resume at ${clock.speed}×`] : []));
  },
});

const seek = defineCommand({
  name: 'seek',
  summary: 'Goes to any time of a replay',
  details: 'A time outside the recording goes to its nearer end. No breakpoint is hit on the way.',
  examples: ['seek 12:30', 'seek -10s', 'seek difference'],
  arguments: { toMs: moment },
  options: { first: z.string().optional().describe('the bot to bring there before the others') },
  run: (context, { toMs, first }) => seekTo(context, toMs, first),
});

export const timeCommands = [pause, resume, step, stepUntil, stepBack, speed, seek];
