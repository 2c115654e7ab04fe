import { z } from 'zod';
import type { BotActor } from '../../../../actors/bot-actor.ts';
import { ownTeam } from '../../../client/chat.ts';
import { lifeOf } from '../../../client/units.ts';
import { harmlessLines } from '../../../decision/commands/harmless-lines.ts';
import { hasRoomToSay, type Line } from '../../../decision/commands/speech.ts';
import { badRequest } from '../../refusal.ts';
import { liveOf, type Subject } from '../../subject.ts';
import { selection, text } from '../arguments.ts';
import { type Argument, defineCommand } from '../command.ts';
import { someOf } from '../presentation.ts';
import { line, toned } from '../result.ts';

/** All speak in one frame, and each is heard by all around it. */
const MOST_SPEAKERS = 100;

const CHANNELS = ['say', 'yell', 'party', 'whisper'] as const;
const VERBS = { say: 'Said', yell: 'Yelled', party: 'Told to the party', whisper: 'Whispered' };

const unspaced = (words: string): string => words.replace(/\s/g, '');

const rest = text('TEXT', 'the rest of the line');

/** With its option at the end, what was meant as a whisper would be said aloud. */
const spoken: Argument<string> = {
  ...rest,
  read(words, ...others) {
    const last = words[words.length - 1];
    if (!last.isLiteral && /^(to|channel)=/i.test(last.text))
      throw badRequest(`${last.text} must stand before the text; to have it said, quote the text`);
    return rest.read(words, ...others);
  },
};

/** The servers drop such lines without a word. */
function hindranceOf(
  { bots }: Subject,
  { client, mind }: BotActor,
  { channel, to }: Line,
  lines: number,
): string | undefined {
  const { view } = client;
  const listener = bots.get(to?.toLowerCase() ?? '')?.client.view;
  if (!view.inWorld) return 'not in the world';
  if (channel === 'party' && !view.group) return 'in no group';
  if ((channel === 'say' || channel === 'yell') && lifeOf(view) !== 'alive') return 'dead';
  if (listener && !listener.inWorld) return `${to} is not in the world`;
  if (listener && ownTeam(listener) !== ownTeam(view)) return `${to} is of the other side`;
  return hasRoomToSay(mind, lines) ? undefined : 'too many lines are waiting to be said';
}

export const say = defineCommand({
  name: 'say',
  summary: 'Has bots say something',
  details:
    'What a server could read as a command or an escape is left out, and a long text is cut into lines.',
  examples: [
    'say Alda Hello there',
    'say party=1 channel=party Ready?',
    'say Alda to=Maren Meet me at the inn',
  ],
  changes: true,
  arguments: { bots: selection(), words: spoken },
  options: {
    channel: z.enum(CHANNELS).optional().describe('say, unless to is given'),
    to: z
      .string()
      .regex(/^\p{L}{2,12}$/u, 'Expected a name of 2 to 12 letters')
      .optional()
      .describe('whom to whisper to'),
  },
  run({ subject }, { bots, words, to, channel = to === undefined ? 'say' : 'whisper' }) {
    liveOf(subject);
    if ((channel === 'whisper') !== (to !== undefined))
      throw badRequest(
        to === undefined
          ? 'a whisper needs to=NAME'
          : `to= makes a whisper, and cannot go with channel=${channel}`,
      );
    if (bots.length > MOST_SPEAKERS)
      throw badRequest(`${bots.length} bots match, and ${MOST_SPEAKERS} may speak at once`);
    const lines = [...new Set(harmlessLines(subject.atlas, words))];
    if (lines.length === 0)
      throw badRequest(
        'nothing of that can be said: it is all marks of a command, escapes or overlong words',
      );
    const speech: Line = channel === 'whisper' ? { text: words, to } : { text: words, channel };
    const speakers: string[] = [];
    const silent: Record<string, string[]> = {};
    for (const bot of bots) {
      const hindrance = hindranceOf(subject, bot, speech, lines.length);
      if (hindrance) silent[hindrance] = [...(silent[hindrance] ?? []), bot.name];
      else {
        bot.tell({ type: 'say', ...speech });
        speakers.push(bot.name);
      }
    }
    const isCut = unspaced(lines.join('')) !== unspaced(words);
    const said = [
      line(toned('good', VERBS[channel]), to ? ` to ${to} by ` : ' by ', ...someOf(speakers), ':'),
      ...lines.map((each) => line(`  ${each}`)),
      ...(isCut
        ? [
            line(
              toned('bad', 'It was cut:'),
              ' a line cannot begin with . or !, hold | or a control character, or go on past six lines.',
            ),
          ]
        : []),
    ];
    return {
      data: { channel, to: to ?? null, lines, isCut, speakers, silent },
      blocks: [
        ...(speakers.length > 0 ? said : []),
        ...Object.entries(silent).map(([why, names]) =>
          line(toned('bad', 'Not said'), ' by ', ...someOf(names), `: ${why}`),
        ),
      ],
      failed: speakers.length < bots.length,
    };
  },
});
