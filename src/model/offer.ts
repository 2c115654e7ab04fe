import { traitsOf } from '../atlas/spell-traits.ts';
import { type Command, mayOrder } from '../decision/commands/command.ts';
import { BUILT_IN_COMMANDS, commandIn } from '../decision/commands/table.ts';
import { activeSpellsOf } from '../decision/commands/words/fighting.ts';
import type { Mind } from '../decision/memory.ts';
import { mentionsMachines } from '../decision/talk/bot-question.ts';
import type { Occasion } from '../decision/talk/occasion.ts';

const LONGEST_COOLDOWN_MS = 60_000;

/** What a model may propose on one occasion. */
export interface Offer {
  /** A line of its own. Not once bots are the subject, when a mere "no" could be a denial. */
  mayWord: boolean;
  /** Only where the bot has nothing to say by itself. */
  mayKeepSilent: boolean;
  /** Each with what may follow it on the model's word alone: anything, or one of a list. */
  commands: Map<Command, true | string[]>;
  find(clause: string): ReturnType<typeof commandIn>;
}

export const NO_OFFER: Offer = {
  mayWord: true,
  mayKeepSilent: false,
  commands: new Map(),
  find: () => undefined,
};

/** Spells for the speaker or for its target, which use nothing up and are soon ready again. */
const harmlessCastsOf = ({ client }: Mind): string[] => [
  ...new Set(
    activeSpellsOf(client).flatMap((spell) => {
      const { name, reagents = [], cooldownMs, categoryCooldownMs } = spell;
      if (reagents.length > 0 || Math.max(cooldownMs, categoryCooldownMs) > LONGEST_COOLDOWN_MS) return [];
      const { aim } = traitsOf(spell);
      return aim === 'friend' || aim === 'either' ? `${name} on me` : aim === 'enemy' ? name : [];
    }),
  ),
];

/** The commands are those that the player could type, if it is a master who has spoken where they are heard. */
export function offerFor({ to, heard, earlier, medium, line }: Occasion, mind: Mind): Offer {
  const mayWord = ![heard ?? '', ...earlier.map(({ text }) => text)].some(mentionsMachines);
  const mayKeepSilent = line === undefined;
  if (!to.isMaster || heard === undefined || (medium !== 'whisper' && medium !== 'party'))
    return { ...NO_OFFER, mayWord, mayKeepSilent };
  const table = mind.commands ?? BUILT_IN_COMMANDS;
  const commands: Offer['commands'] = new Map();
  for (const command of table.all) {
    const { words, isFor, isHarmless } = command;
    if (!mayOrder(mind, to, isFor)) continue;
    commands.set(command, isHarmless === true || (words[0] === 'cast' ? harmlessCastsOf(mind) : []));
  }
  return { mayWord, mayKeepSilent, commands, find: (clause) => commandIn(clause, table) };
}
