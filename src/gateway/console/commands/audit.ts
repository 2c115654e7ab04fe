import { Drain, type Farewell } from '../../../../actors/drain.ts';
import type { Session } from '../../../../machines/session/session-chart.ts';
import { spaced } from '../../../runtime/spaced.ts';
import { counted } from '../../counting.ts';
import { liveOf } from '../../subject.ts';
import { defineCommand } from '../command.ts';
import { type Block, heading, line, table, toned } from '../result.ts';

const BOTS_SHOWN = 20;

/** The bots that did not get out, and what held each. */
export function stragglersOf(bots: Farewell[]): Block[] {
  const left = bots.filter(({ leftBecause }) => leftBecause);
  if (left.length === 0) return [];
  const rows = left
    .slice(0, BOTS_SHOWN)
    .map(({ name, level, activity, leftBecause, position: { map, x, y, z } }) => [
      { bot: name },
      level,
      activity,
      spaced(leftBecause ?? ''),
      [map, x, y, z].map(Math.round).join(),
    ]);
  const more = left.length - rows.length;
  return [
    table(['Name', 'Level', 'Activity', 'Held by', 'Place'], rows),
    ...(more > 0 ? [line(toned('muted', `and ${more} more`))] : []),
  ];
}

export const audit = defineCommand({
  name: 'audit',
  summary: 'Shows who is still logging out, and how the last shutdowns went',
  run({ subject }) {
    const { host, fleet } = liveOf(subject);
    const asked = [...fleet.bots.values()].filter(
      ({ layers }) => (layers[0].snapshot.context as Session).leaving,
    );
    const leaving = new Drain('', asked, fleet.nowMs, fleet.nowMs)
      .audit(fleet.nowMs)
      .bots.filter(({ leftBecause }) => leftBecause);
    const drains = host.audits();
    const blocks = [
      leaving.length > 0
        ? heading(`${counted(leaving.length, 'bot')} logging out`)
        : line(`No bot is logging out, with ${fleet.loader.connected} connected.`),
      ...stragglersOf(leaving),
    ];
    const rows = drains.map(({ at, cause, seconds, loggedOut, left }) => [
      `${at.slice(0, 19).replace('T', ' ')} UTC`,
      cause,
      Math.round(seconds),
      loggedOut,
      left,
    ]);
    if (drains.length === 0) blocks.push(line(toned('muted', 'No shutdown has been audited yet.')));
    else blocks.push(table(['Shutdown', 'Cause', 'Seconds', 'Logged out', 'Left'], rows));
    if (drains[0]?.left > 0)
      blocks.push(heading('Left in the world by the last'), ...stragglersOf(drains[0].bots));
    return { data: { leaving, drains }, blocks };
  },
});
