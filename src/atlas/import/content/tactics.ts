import { groupBy } from '../../../runtime/lists.ts';
import type { CreatureCast, CreatureTactics, Range } from '../../content.ts';
import type { Spell } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { distinct, rangeOf, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';

const LIST_COLUMNS = 'Id Position SpellId target:text InitialMin InitialMax RepeatMin RepeatMax ranged';
const ACTION_COLUMNS =
  'creature_id id slot event_type event_flags event_param:1-4 action:text subject target:text';
const REPEATS = 0x1;
const UNTIMED: Range = [0, 0];

const Event = {
  fightTimer: 0,
  idleTimer: 1,
  health: 2,
  aggro: 4,
  death: 6,
  range: 9,
  spawn: 11,
  friendHealth: 14,
} as const;

const WHEN: Partial<Record<number, CreatureCast['when']>> = {
  [Event.fightTimer]: 'fighting',
  [Event.range]: 'fighting',
  [Event.idleTimer]: 'idle',
  [Event.health]: 'hurt',
  [Event.friendHealth]: 'friendHurt',
  [Event.aggro]: 'aggro',
  [Event.death]: 'death',
  [Event.spawn]: 'spawn',
};

/** The events whose first two parameters are a first wait, and those whose next two are the wait to repeat. */
const TIMERS: number[] = [Event.fightTimer, Event.idleTimer];
const REPEATERS: number[] = [...TIMERS, Event.health, Event.range, Event.friendHealth];

/**
 * Gives a creature's tactics from its entry and the spell list that its template names. The spells that a template
 * lists for itself are not read: they are for whoever charms it.
 */
export async function readTactics(
  { tables, leaveOut }: Sources,
  spells: Pick<Map<number, Spell>, 'has'>,
): Promise<(entry: number, spellList: number) => CreatureTactics> {
  const lists = groupBy(await tables.rows('creature_spell_list', LIST_COLUMNS), (row) => row.Id);
  const allActions = await tables.rows('creature_ai_scripts', ACTION_COLUMNS);
  for (const row of allActions) if (row.creature_id < 0) leaveOut('event actions of a single spawn');
  const actionsOf = groupBy(allActions, (row) => row.creature_id);

  return (entry, spellList) => {
    const listed = lists.get(spellList)?.map(listedCast) ?? [];
    const actions = (action: string): Row<typeof ACTION_COLUMNS>[] =>
      actionsOf.get(entry)?.filter((row) => row.action === action) ?? [];
    return {
      id: entry,
      casts: [...listed, ...actions('cast').map(eventCast)].filter((cast) => spells.has(cast.spell)),
      ...sparse({
        fleesAtPercent: actions('flee').find((row) => row.event_type === Event.health)?.event_param[0],
        summons: distinct(actions('summon').map((row) => row.subject)),
      }),
    };
  };
}

const listedCast = (row: Row<typeof LIST_COLUMNS>): CreatureCast => ({
  spell: row.SpellId,
  when: 'fighting',
  target: row.target as CreatureCast['target'],
  firstMs: rangeOf(row.InitialMin, row.InitialMax),
  repeatMs: rangeOf(row.RepeatMin, row.RepeatMax),
  ...sparse({ keepsRange: row.ranged !== 0 }),
});

function eventCast({
  event_type: event,
  event_param: params,
  ...row
}: Row<typeof ACTION_COLUMNS>): CreatureCast {
  return {
    spell: row.subject,
    when: WHEN[event] ?? 'other',
    target: row.target as CreatureCast['target'],
    firstMs: TIMERS.includes(event) ? rangeOf(params[0], params[1]) : UNTIMED,
    repeatMs:
      row.event_flags & REPEATS && REPEATERS.includes(event) ? rangeOf(params[2], params[3]) : UNTIMED,
    ...sparse({ healthPercent: event === Event.health && params[0] }),
  };
}
