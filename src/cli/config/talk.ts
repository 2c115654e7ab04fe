import type { TalkPolicy } from '../../../actors/talk/talk-policy.ts';
import * as flags from '../flags.ts';
import { mapOf, readBy } from '../yaml-file.ts';
import { switchable } from './shapes.ts';

/** More would only wait in a bot's outbox. */
const MOST_BOT_LINES = 50;

/** vMaNGOS refuses a name that begins with no letter. */
const channelName: flags.Parser<string> = (typed) => {
  if (/^\p{L}[\p{L}\p{N} -]{0,30}$/u.test(typed)) return typed;
  throw new Error('Expected a letter, and then up to 30 letters, digits, spaces or dashes.');
};

/** The config's `talk` key. */
export const talkSchema = switchable<Partial<TalkPolicy>>(
  mapOf(
    {
      botLinesPerMinute: readBy(flags.wholeNumber(0, MOST_BOT_LINES)),
      placeLinesPerMinute: readBy(flags.wholeNumber(0, 600)),
      channelLinesPerHour: readBy(flags.wholeNumber(0, 600)),
      channel: readBy(channelName),
      buffs: readBy(flags.yesOrNo),
    },
    'Expected on, off, or some of the keys botLinesPerMinute, placeLinesPerMinute, channelLinesPerHour, channel and buffs.',
  ).partial(),
);
