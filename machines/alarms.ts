/** When a bot's charts have asked to look again. Plain data. */
export interface Alarms {
  /** By the depth of the chart. An alarm wakes that one and those below it. */
  atMs: number[];
  /** The chart whose check is running. An action's alarm is the session's, and so wakes them all. */
  asker: number;
  /** How long the first alarm had been due when the charts last woke: a frame or more, if thought was put off. */
  lateMs: number;
}

export const createAlarms = (): Alarms => ({ atMs: [0], asker: 0, lateMs: 0 });

export function setAlarm({ atMs, asker }: Alarms, forMs: number): void {
  while (atMs.length <= asker) atMs.push(Number.POSITIVE_INFINITY);
  atMs[asker] = Math.min(atMs[asker], forMs);
}

export const firstAlarmMs = ({ atMs }: Alarms): number => Math.min(...atMs);

/** The depth from which the charts are to look again, or -1. Those that still wait will ask anew. */
export function takeAlarm(alarms: Alarms, nowMs: number): number {
  const { atMs } = alarms;
  const depth = atMs.findIndex((ms) => ms <= nowMs);
  alarms.lateMs = depth < 0 ? 0 : nowMs - firstAlarmMs(alarms);
  if (depth >= 0) atMs.fill(Number.POSITIVE_INFINITY, depth);
  return depth;
}
