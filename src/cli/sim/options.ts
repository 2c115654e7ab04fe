import type { ClassName } from '../../atlas/classes.ts';
import type { ScenarioFile } from '../scenario-file.ts';
import type { WorldOptions } from '../world.ts';

/** A scenario's `party` says these. */
export const PARTY_FLAGS = [
  'bots',
  'activity',
  'class',
  'spec',
  'profile',
  'level',
  'dungeon',
  'uncoordinated',
];

export interface SimOptions extends WorldOptions {
  bots: number;
  activity: string;
  for: number;
  class?: ClassName;
  spec?: string;
  profile?: string[];
  script?: string[];
  level: number;
  seed: number;
  link: 'memory' | 'tcp';
  runs: number;
  faults?: boolean;
  personas: boolean;
  uncoordinated?: boolean;
  dungeon?: string;
  record?: string;
  json?: boolean;
  scenario?: ScenarioFile;
}

/** The command line that runs one of the runs alone. */
export function commandFor({
  bots,
  activity,
  level,
  link,
  faults,
  atlas,
  scenario,
  ...options
}: SimOptions): string {
  const given = {
    bots,
    activity,
    for: `${options.for}s`,
    class: options.class,
    spec: options.spec,
    level,
    dungeon: options.dungeon,
    seed: options.seed,
    'world-seed': atlas ? undefined : options.worldSeed,
    atlas,
    link,
  };
  const quoted = (value: string): string =>
    /^[\w./-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
  const words = Object.entries(given).flatMap(([flag, value]) =>
    value === undefined || (scenario && PARTY_FLAGS.includes(flag)) ? [] : `--${flag} ${quoted(`${value}`)}`,
  );
  return [
    'botsys sim',
    ...(scenario ? [quoted(scenario.path)] : []),
    ...words,
    ...(options.profile ?? []).map((file) => `--profile ${quoted(file)}`),
    ...(options.script ?? []).map((file) => `--script ${quoted(file)}`),
    ...(options.links ?? []).map((file) => `--links ${quoted(file)}`),
    ...(options.tactics ?? []).map((file) => `--tactics ${quoted(file)}`),
    ...(faults ? ['--faults'] : []),
    ...(options.personas ? [] : ['--no-personas']),
    ...(options.uncoordinated ? ['--uncoordinated'] : []),
  ].join(' ');
}
