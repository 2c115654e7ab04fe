import { z } from 'zod';
import type { BotActor } from '../../../../actors/bot-actor.ts';
import { commandToOpen } from '../../../recording/replay-command.ts';
import type { TakeState } from '../../../recording/take.ts';
import { counted } from '../../counting.ts';
import { hostsOwn } from '../../subject.ts';
import { optional, selection } from '../arguments.ts';
import { defineCommand } from '../command.ts';
import { someOf, typing } from '../presentation.ts';
import { type Block, facts, line, type Span, toned } from '../result.ts';

const as = z
  .string()
  .regex(/^[\w-]{1,60}$/, 'Expected up to 60 letters, digits, - or _, and no path')
  .optional()
  .describe("a word for the file's name");

const namesOf = (bots: BotActor[]): string[] => bots.map((bot) => bot.name);
const labelFor = (names: string[] | undefined): string =>
  names === undefined ? 'all' : names.length === 1 ? names[0] : `${names.length}-bots`;
const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1024)} KB`;
const whoIn = ({ bots }: TakeState): Span[] => (bots ? someOf(bots) : ['every bot']);

const written = (count: number, bytes: number, path: string): Block[] => [
  line(toned('good', 'Saved'), ` ${counted(count, 'bot')}, ${kilobytes(bytes)}. To watch it:`),
  line(commandToOpen(path)),
];

const state = defineCommand({
  name: 'record',
  summary: 'Says what is being recorded',
  run({ subject }) {
    const data = hostsOwn(subject, 'recorder').state;
    const { run, take, flights } = data;
    return {
      data,
      blocks: [
        facts({
          recording: take
            ? [...whoIn(take), `, ${kilobytes(take.bytes)} so far`]
            : ['nothing; see ', typing('record start')],
          file: take?.path,
          failure: take?.failure && toned('bad', take.failure),
          '--record': run,
          'flight recorder':
            flights === null ? 'off' : `watching ${flights} of ${counted(subject.bots.size, 'bot')}`,
        }),
      ],
    };
  },
});

const start = defineCommand({
  name: 'record start',
  summary: 'Records some bots, or all, from now until record stop',
  examples: ['record start', 'record start party=1 as=first-run'],
  changes: true,
  arguments: { bots: optional(selection()) },
  options: { as },
  run({ subject }, { bots, as: label }) {
    const names = bots && namesOf(bots);
    const data = hostsOwn(subject, 'recorder').start(names, label ?? labelFor(names));
    return {
      data,
      blocks: [
        line(toned('good', 'Recording'), ' ', ...whoIn(data), ' until ', typing('record stop')),
        line(data.path),
      ],
    };
  },
});

const stop = defineCommand({
  name: 'record stop',
  summary: 'Ends the recording, and says how to watch it',
  changes: true,
  async run({ subject }) {
    const { path, begun, bytes, failure } = await hostsOwn(subject, 'recorder').stop();
    const isEmpty = begun === 0;
    return {
      data: {
        path: isEmpty ? null : path,
        bots: begun,
        bytes,
        failure,
        replay: isEmpty ? null : commandToOpen(path),
      },
      blocks: [
        ...(failure ? [line(toned('bad', failure))] : []),
        ...(isEmpty
          ? [line('No file was kept, since none of its bots played meanwhile.')]
          : written(begun, bytes, path)),
      ],
      failed: isEmpty || failure !== null,
    };
  },
});

const save = defineCommand({
  name: 'record save',
  summary: "Writes some bots' last minute or two, from the flight recorder",
  examples: ['record save Alda', 'record save party=1 as=wipe'],
  changes: true,
  arguments: { bots: selection() },
  options: { as },
  async run({ subject }, { bots: chosen, as: label }) {
    const names = namesOf(chosen);
    const { path, bots, bytes } = await hostsOwn(subject, 'recorder').saveFlights(
      names,
      label ?? labelFor(names),
    );
    const held = new Set(bots);
    const missing = names.filter((each) => !held.has(each));
    return {
      data: { path, bots, missing, bytes, replay: commandToOpen(path) },
      blocks: [
        ...(missing.length > 0
          ? [line(toned('bad', 'The flight recorder holds nothing of'), ' ', ...someOf(missing))]
          : []),
        ...written(bots.length, bytes, path),
      ],
      failed: missing.length > 0,
    };
  },
});

export const recordCommands = [state, start, stop, save];
