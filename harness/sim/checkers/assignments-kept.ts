import { isDeepStrictEqual } from 'node:util';
import type { RosterEntry } from '../../../actors/roster.ts';
import { UNASSIGNED } from '../../../machines/activities/catalog.ts';
import type { Faults } from '../faults/faults.ts';
import type { Checker } from './checker.ts';

/** A bot may finish its fight first, or a logout and its login. */
const TAKE_UP_MS = 90_000;

/** Whatever restarts in between, each bot runs the Activity of the last command that was accepted for it. */
export function assignmentsKept(roster: RosterEntry[], faults: Pick<Faults, 'onAccepted'>): Checker {
  const wanted = new Map(
    roster.map(({ name, activity }) => [name, { activity, sinceMs: Number.NEGATIVE_INFINITY }]),
  );
  let lastMs = 0;
  faults.onAccepted = (command) =>
    wanted.set(command.bot, {
      activity: command.command === 'cancel' ? UNASSIGNED : command.activity,
      sinceMs: lastMs,
    });
  return ({ fleet, nowMs, isBotsysUp }) => {
    lastMs = nowMs;
    return [...wanted].flatMap(([bot, { activity, sinceMs }]) => {
      const actual =
        isBotsysUp && nowMs - sinceMs > TAKE_UP_MS && fleet.bots.get(bot.toLowerCase())?.summary().activity;
      // A run, or an Activity with parameters, may have reached its end.
      const mayHaveEnded =
        actual === UNASSIGNED.type &&
        (activity.type === 'dungeon' || !isDeepStrictEqual(activity, { type: activity.type }));
      const isChosen = activity.type === 'auto' && fleet.assignedTo(bot).type === 'auto';
      const isEngaged = actual === fleet.parties.of(bot)?.assignment?.type;
      if (!actual || isEngaged || actual === activity.type || mayHaveEnded || isChosen) return [];
      return { bot, rule: 'lost_assignment', detail: `runs ${actual}, not ${activity.type}` };
    });
  };
}
