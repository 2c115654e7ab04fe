import { spawnSync } from 'node:child_process';
import { findMariaDb } from './mariadb.ts';
import { findChromium } from './programs.ts';

const PROGRAMS = [
  {
    name: 'MariaDB',
    // The programs alone: these packages start no service.
    packages: ['mariadb-server-core', 'mariadb-client-core'],
    find: findMariaDb,
    tests: 'the tests that import a world database',
  },
  { name: 'Chromium', packages: ['chromium'], find: findChromium, tests: 'the tests of the page' },
];

const succeeds = ([program, ...args], stdio = 'ignore') => spawnSync(program, args, { stdio }).status === 0;

/** Gives the reason if it could not try. */
function install(packages) {
  if (!succeeds(['apt-get', '--version'])) return 'this system has no apt-get';
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  if (!succeeds([...asRoot, 'true'])) return 'installing it needs root, or sudo with no password';
  const apt = (...args) =>
    succeeds([...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args], 'inherit');
  console.log(`Installing ${packages.join(', ')} for the tests.`);
  apt('update');
  apt('install', '--yes', '--no-install-recommends', ...packages);
  return undefined;
}

const missing = () => PROGRAMS.filter(({ find }) => !find());

/** Vitest's global set-up. */
export function setup() {
  if (missing().length === 0) return;
  const obstacle = install(missing().flatMap(({ packages }) => packages)) ?? 'apt-get could not install it';
  for (const { name, tests } of missing()) {
    const cause = `${name} is missing, and ${obstacle}`;
    if (process.env.CI === 'true') throw new Error(`${cause}. CI may not skip the tests that need it.`);
    console.warn(`Skipping ${tests}: ${cause}.`);
  }
}
