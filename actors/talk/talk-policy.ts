import { LOOKING_FOR_GROUP } from '../../src/protocol/constants/chat.ts';

/** How much the operator lets bots talk. An emote counts as a line. */
export interface TalkPolicy {
  botLinesPerMinute: number;
  /** Of all that is said aloud in one square of the map. */
  placeLinesPerMinute: number;
  /** For each team. With 0, no bot joins the channel. */
  channelLinesPerHour: number;
  channel: string;
  buffs: boolean;
}

export const DEFAULT_TALK: TalkPolicy = {
  botLinesPerMinute: 10,
  placeLinesPerMinute: 12,
  channelLinesPerHour: 12,
  channel: LOOKING_FOR_GROUP.name,
  buffs: true,
};
