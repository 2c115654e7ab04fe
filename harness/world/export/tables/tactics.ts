import type { Content, Creature, CreatureCast, CreatureTactics } from '../../../../src/atlas/content.ts';
import { type Mapping, type Row, type Tables, unexportable } from '../rows.ts';
import { doorScripts } from './dungeons.ts';

/** How a spell list names its target, on CMaNGOS and on vMaNGOS. */
const TARGETS: Partial<Record<CreatureCast['target'], [number, number]>> = {
  self: [2, 0],
  victim: [1, 1],
  enemy: [100, 4],
};
/** CMaNGOS looks those codes up. Type 0 is built in; type 1 draws from the threat list, here any player. */
const TARGETING = [...[0, 1, 2].map((Id) => ({ Id, Type: 0, Param3: 0 })), { Id: 100, Type: 1, Param3: 2 }];
const KEEPS_RANGE = { cmangos: 0x2, vmangos: 0x8 };
/**
 * CMaNGOS finds a creature's first list by its entry. Naming one in `SpellList` is not safe: the server reads
 * that table by position, and `mangos.sql` has the column where the server expects another.
 */
const ROWS_PER_CREATURE = 100;
const MOST_CASTS = 8;
const Event = { health: 2, death: 6, friendHealth: 14 } as const;
const Action = { cast: 11, flee: 25 } as const;
const Command = { cast: 15, flee: 47 } as const;
const SEEKS_HELP = 1;
const REPEATS = 0x1;
/** Without these, an event whose cast cannot begin is spent all the same. */
const UNTIL_CAST = { cmangos: 0x400, vmangos: 0x8 };
/** An event's target on CMaNGOS and on vMaNGOS: the creature itself, or whoever the event found. */
const EventTarget = { self: [0, 6], found: [12, 0] } as const;
/** A friend is hurt once it lacks this share of the healer's own health, and is near enough. */
const HURT = { share: 0.5, yards: 30 };

/** Casts on a timer go in spell lists. The rest are events, which need the servers' EventAI. */
export const listedCasts = ({ casts }: CreatureTactics): CreatureCast[] =>
  casts.filter(({ when }) => when === 'fighting');

export const needsEvents = (tactics: CreatureTactics): boolean =>
  !!tactics.fleesAtPercent || listedCasts(tactics).length < tactics.casts.length;

const unwritable = ({ spell, when, target }: CreatureCast): never =>
  unexportable(`a cast of ${spell} at ${target}, ${when}`);

const targetsOf = (cast: CreatureCast): [number, number] => TARGETS[cast.target] ?? unwritable(cast);

/** CMaNGOS has a row for each cast, in milliseconds; vMaNGOS has columns for each, in seconds. */
const spellLists = (tactics: CreatureTactics[]): Tables => ({
  'creature_spell_targeting|': TARGETING.map((row) => ({
    ...row,
    Param1: 0,
    Param2: 0,
    UnitCondition: -1,
    Comments: '',
  })),
  'creature_spell_list_entry|': tactics.map(({ id, casts }) => ({
    Id: id * ROWS_PER_CREATURE,
    Name: `Creature ${id}`,
    ChanceSupportAction: 0,
    ChanceRangedAttack: casts.some(({ keepsRange }) => keepsRange) ? 100 : 0,
  })),
  'creature_spell_list|': tactics.flatMap(({ id, casts }) =>
    casts.map((cast, i) => ({
      Id: id * ROWS_PER_CREATURE,
      Position: i,
      SpellId: cast.spell,
      Flags: cast.keepsRange ? KEEPS_RANGE.cmangos : 0,
      TargetId: targetsOf(cast)[0],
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
    castTarget_: casts.map((cast) => targetsOf(cast)[1]),
    castFlags_: casts.map(({ keepsRange }) => (keepsRange ? KEEPS_RANGE.vmangos : 0)),
    delayInitialMin_: casts.map(({ firstMs }) => firstMs[0] / 1000),
    delayInitialMax_: casts.map(({ firstMs }) => firstMs[1] / 1000),
    delayRepeatMin_: casts.map(({ repeatMs }) => repeatMs[0] / 1000),
    delayRepeatMax_: casts.map(({ repeatMs }) => repeatMs[1] / 1000),
  })),
});

interface Reaction {
  event: number;
  repeats: boolean;
  parameters: number[];
  /** Without one, it runs for help. */
  cast?: { spell: number; targets: readonly [number, number] };
}

function reactionTo(cast: CreatureCast, { health }: Creature): Reaction {
  const { spell, when, target, repeatMs, healthPercent = 0 } = cast;
  const repeats = repeatMs[1] > 0;
  if (when === 'friendHurt' && target === 'friend') {
    const parameters = [Math.round(HURT.share * health[0]), HURT.yards, ...repeatMs];
    return { event: Event.friendHealth, repeats, parameters, cast: { spell, targets: EventTarget.found } };
  }
  if (when !== 'hurt' || target !== 'self') unwritable(cast);
  const parameters = [healthPercent, 0, ...repeatMs];
  return { event: Event.health, repeats, parameters, cast: { spell, targets: EventTarget.self } };
}

function reactionsOf({ casts, fleesAtPercent }: CreatureTactics, creature: Creature): Reaction[] {
  const answers = casts.filter(({ when }) => when !== 'fighting').map((cast) => reactionTo(cast, creature));
  const flight = { event: Event.health, repeats: false, parameters: [fleesAtPercent ?? 0, 0, 0, 0] };
  return fleesAtPercent ? [...answers, flight] : answers;
}

/** CMaNGOS has an event's action in its row; on vMaNGOS the row names a script. */
const eventRow = ({ id, creature, event, repeats, parameters, cast }: Reaction & Owned): Row => ({
  id,
  creature_id: creature,
  event_type: event,
  event_chance: 100,
  'event_flags|': (repeats ? REPEATS : 0) | (cast ? UNTIL_CAST.cmangos : 0),
  '|event_flags': (repeats ? REPEATS : 0) | (cast ? UNTIL_CAST.vmangos : 0),
  event_param: parameters,
  'action1_type|': cast ? Action.cast : Action.flee,
  'action1_param1|': cast?.spell ?? 0,
  'action1_param2|': cast?.targets[0] ?? 0,
  'comment|': '',
  '|action1_script': id,
});

interface Owned {
  id: number;
  creature: number;
}

/** So that a step that fails counts as a failure of its event. */
const ABORTS_ON_FAILURE = 0x8;

const stepRow = ({ id, cast }: Reaction & Owned): Row => ({
  id,
  command: cast ? Command.cast : Command.flee,
  datalong: cast?.spell ?? SEEKS_HELP,
  target_type: cast?.targets[1] ?? 0,
  data_flags: cast ? ABORTS_ON_FAILURE : 0,
});

/** vMaNGOS has no scripts for a death but those of events. They take the last of a creature's rows. */
function deaths(content: Content): Record<'events' | 'steps', Row[]> {
  const rowOf = (creature: number): number => (creature + 1) * ROWS_PER_CREATURE - 1;
  const steps = doorScripts(content, 'death');
  return {
    events: [...new Set(steps.map(({ id }) => id))].map((creature) =>
      eventRow({
        id: rowOf(creature),
        creature,
        event: Event.death,
        repeats: false,
        parameters: [0, 0, 0, 0],
      }),
    ),
    steps: steps.map((step) => ({ ...step, id: rowOf(step.id) })),
  };
}

export const tactics: Mapping = (content) => {
  const { creatureTactics, creatures } = content;
  const templates = new Map(creatures.map((creature) => [creature.id, creature]));
  const lists = creatureTactics.map((each) => ({ id: each.id, casts: listedCasts(each) }));
  const reactions = creatureTactics.flatMap((each) =>
    reactionsOf(each, templates.get(each.id) as Creature).map((reaction, i) => ({
      ...reaction,
      id: each.id * ROWS_PER_CREATURE + i + 1,
      creature: each.id,
    })),
  );
  const { events, steps } = deaths(content);
  return {
    ...spellLists(lists.filter(({ casts }) => casts.length > 0)),
    'creature_ai_scripts|creature_ai_events': reactions.map(eventRow),
    '|creature_ai_events': events,
    '|creature_ai_scripts': [...reactions.map(stepRow), ...steps],
  };
};
