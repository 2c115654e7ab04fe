import type { Creature, CreatureCast, CreatureTactics } from '../../../../src/atlas/content.ts';
import { type Mapping, type Tables, unexportable } from '../rows.ts';

const VICTIM = 1;
/**
 * CMaNGOS finds a creature's first list by its entry. Naming one in `SpellList` is not safe: the server reads
 * that table by position, and `mangos.sql` has the column where the server expects another.
 */
const ROWS_PER_CREATURE = 100;
const MOST_CASTS = 8;
const Event = { health: 2, friendHealth: 14 } as const;
const Action = { cast: 11, flee: 25 } as const;
const Command = { cast: 15, flee: 47 } as const;
const SEEKS_HELP = 1;
const REPEATS = 0x1;
/** CMaNGOS's target for whoever the event found. */
const FOUND = 12;
/** A friend is hurt once it lacks this share of the healer's own health, and is near enough. */
const HURT = { share: 0.5, yards: 30 };

/** Casts on a timer go in spell lists. The rest are events, which need the servers' EventAI. */
export const listedCasts = ({ casts }: CreatureTactics): CreatureCast[] =>
  casts.filter(({ when }) => when !== 'friendHurt');

export const needsEvents = (tactics: CreatureTactics): boolean =>
  !!tactics.fleesAtPercent || listedCasts(tactics).length < tactics.casts.length;

const targetOf = ({ spell, when, target }: CreatureCast): number =>
  when === 'fighting' && target === 'victim'
    ? VICTIM
    : unexportable(`a cast of ${spell} at ${target}, ${when}`);

/** CMaNGOS has a row for each cast, in milliseconds; vMaNGOS has columns for each, in seconds. */
const spellLists = (tactics: CreatureTactics[]): Tables => ({
  'creature_spell_list_entry|': tactics.map(({ id }) => ({
    Id: id * ROWS_PER_CREATURE,
    Name: `Creature ${id}`,
    ChanceSupportAction: 0,
    ChanceRangedAttack: 0,
  })),
  'creature_spell_list|': tactics.flatMap(({ id, casts }) =>
    casts.map((cast, i) => ({
      Id: id * ROWS_PER_CREATURE,
      Position: i,
      SpellId: cast.spell,
      Flags: 0,
      TargetId: targetOf(cast),
      ScriptId: 0,
      Availability: 100,
      // With none likelier than another, the first that is ready is cast.
      Probability: 0,
      InitialMin: cast.firstMs[0],
      InitialMax: cast.firstMs[1],
      RepeatMin: cast.repeatMs[0],
      RepeatMax: cast.repeatMs[1],
      Comments: '',
    })),
  ),
  '|creature_spells': tactics.map(({ id, casts }) => ({
    entry: casts.length <= MOST_CASTS ? id : unexportable(`over ${MOST_CASTS} casts of creature ${id}`),
    spellId_: casts.map(({ spell }) => spell),
    probability_: casts.map(() => 100),
    castTarget_: casts.map(targetOf),
    delayInitialMin_: casts.map(({ firstMs }) => firstMs[0] / 1000),
    delayInitialMax_: casts.map(({ firstMs }) => firstMs[1] / 1000),
    delayRepeatMin_: casts.map(({ repeatMs }) => repeatMs[0] / 1000),
    delayRepeatMax_: casts.map(({ repeatMs }) => repeatMs[1] / 1000),
  })),
});

interface Reaction {
  event: number;
  flags: number;
  parameters: number[];
  /** Without one, it runs for help. */
  spell?: number;
}

function reactionsOf({ casts, fleesAtPercent }: CreatureTactics, { health }: Creature): Reaction[] {
  const heals = casts
    .filter(({ when }) => when === 'friendHurt')
    .map(({ spell, repeatMs }) => ({
      event: Event.friendHealth,
      flags: REPEATS,
      parameters: [Math.round(HURT.share * health[0]), HURT.yards, ...repeatMs],
      spell,
    }));
  const flight = { event: Event.health, flags: 0, parameters: [fleesAtPercent ?? 0, 0, 0, 0] };
  return fleesAtPercent ? [...heals, flight] : heals;
}

/** CMaNGOS has an event's action in its row; on vMaNGOS the row names a script. */
const events = (reactions: (Reaction & { id: number; creature: number })[]): Tables => ({
  'creature_ai_scripts|creature_ai_events': reactions.map(
    ({ id, creature, event, flags, parameters, spell }) => ({
      id,
      creature_id: creature,
      event_type: event,
      event_chance: 100,
      event_flags: flags,
      event_param: parameters,
      'action1_type|': spell ? Action.cast : Action.flee,
      'action1_param1|': spell ?? 0,
      'action1_param2|': spell ? FOUND : 0,
      'comment|': '',
      '|action1_script': id,
    }),
  ),
  '|creature_ai_scripts': reactions.map(({ id, spell }) => ({
    id,
    command: spell ? Command.cast : Command.flee,
    datalong: spell ?? SEEKS_HELP,
  })),
});

export const tactics: Mapping = ({ creatureTactics, creatures }) => {
  const templates = new Map(creatures.map((creature) => [creature.id, creature]));
  const lists = creatureTactics.map((each) => ({ id: each.id, casts: listedCasts(each) }));
  const reactions = creatureTactics.flatMap((each) =>
    reactionsOf(each, templates.get(each.id) as Creature).map((reaction, i) => ({
      ...reaction,
      id: each.id * ROWS_PER_CREATURE + i + 1,
      creature: each.id,
    })),
  );
  return { ...spellLists(lists.filter(({ casts }) => casts.length > 0)), ...events(reactions) };
};
