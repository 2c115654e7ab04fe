import type { KeyNote } from '../../operations.ts';
import { hostsOwn } from '../../subject.ts';
import { defineCommand } from '../command.ts';
import { type Block, heading, line, toned } from '../result.ts';

const section = (title: string, notes: KeyNote[]): Block[] =>
  notes.length > 0
    ? [heading(title), { kind: 'facts', facts: notes.map(({ key, text }) => [key, text]) }]
    : [];

export const reload = defineCommand({
  name: 'reload',
  summary: 'Reads the config and its files again, and applies what has changed',
  details: 'Everything is checked first, and a bad config changes nothing. Flags still override the file.',
  changes: true,
  async run({ subject, log }) {
    const data = await hostsOwn(subject, 'operations').reload();
    const { changed, needRestart, overridden } = data;
    log.info(data, 'reloaded the config');
    return {
      data,
      blocks: [
        ...(changed.length > 0 ? section('Applied', changed) : [line('Nothing has changed.')]),
        ...section('Needs a restart', needRestart),
        ...(overridden.length > 0
          ? [line(toned('muted', `A flag overrides the file's ${overridden.join(', ')}.`))]
          : []),
      ],
    };
  },
});
