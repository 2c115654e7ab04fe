import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inBatches } from '../../gateway/console/slices.ts';
import { counted } from '../../gateway/counting.ts';
import type { KeyNote } from '../../gateway/operations.ts';
import { formatAddress } from '../../runtime/link.ts';
import { mixOn } from '../config/mix.ts';
import { modelSettingsOf } from '../config/model.ts';
import { personasOn } from '../config/personas.ts';
import type { Settings } from '../settings.ts';
import { readTacticsFiles } from '../tactics-file.ts';
import { readLinkFiles } from '../travel/link-file.ts';
import { POLICY_KEYS, policyOf, REALM_POLICY_KEYS } from './policy.ts';
import { planRoster } from './reload-roster.ts';
import type { Run } from './run.ts';

export interface Running {
  run: Run;
  allowHosts(names: string[]): void;
}

export interface Plan {
  changed?: KeyNote[];
  needRestart?: KeyNote[];
  /** It is called only if something is `changed`, and must not fail. */
  apply?(): void | Promise<void>;
}

/** One thing that can be reloaded. */
interface Part {
  keys: readonly (keyof Settings)[];
  /** Changes nothing, and throws an `InputError` for what `start` would refuse. */
  check(next: Settings, running: Running): Plan | Promise<Plan>;
}

const MOST_LISTED = 5;

/** A map is not shown, since it may hold a password. */
function shown(key: keyof Settings, settings: Settings): string | undefined {
  const value = settings[key] ?? [];
  if (key === 'realm' && settings.realm) return formatAddress(settings.realm);
  if (key === 'drain') return `${value}s`;
  if (typeof value !== 'object') return `${value}`;
  const isShort = Array.isArray(value) && value.length <= MOST_LISTED;
  return isShort && value.every((item) => typeof item === 'string') ? value.join(', ') || 'none' : undefined;
}

export function noteOn(key: keyof Settings, before: Settings, after: Settings): KeyNote {
  const [from, to] = [shown(key, before), shown(key, after)];
  return { key, text: from && to ? `from ${from} to ${to}` : 'edited' };
}

/** A part that is nothing but keys of the config. `prepare` checks them, and returns what applies them. */
const plainKeys = (keys: Part['keys'], prepare: (next: Settings, running: Running) => () => void): Part => ({
  keys,
  check(next, running) {
    const { settings } = running.run;
    const edited = keys.filter((key) => !isDeepStrictEqual(settings[key], next[key]));
    return { changed: edited.map((key) => noteOn(key, settings, next)), apply: prepare(next, running) };
  },
});

const mix = plainKeys(['auto'], (next, { run: { fleet } }) => {
  const wanted = mixOn(fleet.surroundings.atlas, next.auto);
  return () => fleet.setPolicy({ mix: wanted });
});

const personas = plainKeys(['personas'], (next, { run: { fleet } }) => {
  const wanted = personasOn(fleet.surroundings.atlas, next);
  return () => fleet.setPolicy({ personas: wanted });
});

const policy = plainKeys(
  [...POLICY_KEYS, ...REALM_POLICY_KEYS],
  (next, { run: { fleet, onNotice } }) =>
    () =>
      fleet.setPolicy(policyOf(next, () => fleet, onNotice)),
);

const tactics: Part = {
  keys: ['tactics'],
  async check({ tactics: files = [] }, { run: { fleet } }) {
    const { atlas } = fleet.surroundings;
    const read = files.length > 0 ? await readTacticsFiles(files, atlas) : [];
    if (isDeepStrictEqual(read, fleet.policy.tactics ?? atlas.encounters)) return {};
    return {
      changed: [{ key: 'tactics', text: `now for ${counted(read.length, 'creature')}` }],
      apply: () => fleet.setPolicy({ tactics: read }),
    };
  },
};

const model: Part = {
  keys: ['model'],
  async check({ model: wanted }, { run: { model, fleet, settings } }) {
    if (isDeepStrictEqual(wanted, settings.model)) return {};
    const connect = await model.prepare(wanted && modelSettingsOf(wanted));
    return {
      changed: [{ key: 'model', text: wanted ? `now ${wanted.name} at ${wanted.url}` : 'now none' }],
      apply() {
        connect();
        fleet.setPolicy({ voice: wanted && model });
      },
    };
  },
};

/** They are built into the travel graph, and the routes that bots are on point into that. */
const links: Part = {
  keys: ['links'],
  async check({ links: files = [] }, { run: { fleet } }) {
    const { atlas } = fleet.surroundings;
    const read = files.length > 0 ? await readLinkFiles(files, atlas) : [];
    return isDeepStrictEqual(read, atlas.footpaths)
      ? {}
      : { needRestart: [{ key: 'links', text: 'edited' }] };
  },
};

/** They have been run by now, since the config may name their Activities. */
const scripts: Part = {
  keys: ['scripts'],
  check({ scripts: next }, { run: { fleet, recorder } }) {
    if (next === fleet.repertoire) return {};
    return {
      changed: [
        {
          key: 'scripts',
          text: `now ${next.scripts.map(({ path }) => basename(path)).join(', ') || 'none'}`,
        },
      ],
      async apply() {
        fleet.repertoire = next;
        recorder.noteScripts(next.scripts);
        await inBatches([...fleet.bots.keys()], (names) => {
          for (const name of names) fleet.relearn(name);
        });
      },
    };
  },
};

/** In the order in which they are applied. */
export const PARTS: Part[] = [
  scripts,
  mix,
  personas,
  policy,
  model,
  tactics,
  links,
  // It is read from the settings when a drain begins.
  plainKeys(['drain'], () => () => {}),
  plainKeys(['allowedHosts'], (next, running) => () => running.allowHosts(next.allowedHosts ?? [])),
  plainKeys(
    ['flightRecorder'],
    (next, { run }) =>
      () =>
        run.recorder.keepFlights(next.flightRecorder),
  ),
  {
    keys: ['bots', 'botsAskedFor', 'accounts', 'activity', 'profiles'],
    check: (next, { run }) => planRoster(next, run),
  },
];
