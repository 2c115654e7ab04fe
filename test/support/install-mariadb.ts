import { spawnSync } from 'node:child_process';
import { findMariaDb } from './mariadb.ts';

// The programs alone: these packages start no service.
const PACKAGES = ['mariadb-server-core', 'mariadb-client-core'];

const succeeds = ([program, ...args], stdio = 'ignore') => spawnSync(program, args, { stdio }).status === 0;

/** Gives the reason if it could not. */
function install() {
  if (!succeeds(['apt-get', '--version'])) return 'this system has no apt-get';
  const asRoot = process.getuid() === 0 ? [] : ['sudo', '-n'];
  if (!succeeds([...asRoot, 'true'])) return 'installing it needs root, or sudo with no password';
  const apt = (...args) =>
    succeeds([...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args], 'inherit');
  console.log(`Installing ${PACKAGES.join(' and ')} for the import tests.`);
  apt('update');
  apt('install', '--yes', '--no-install-recommends', ...PACKAGES);
  return findMariaDb() ? undefined : 'apt-get could not install it';
}

/** Vitest's global set-up. */
export function setup() {
  const obstacle = findMariaDb() ? undefined : install();
  if (!obstacle) return;
  const cause = `MariaDB is missing, and ${obstacle}`;
  if (process.env.CI === 'true') throw new Error(`${cause}. CI may not skip the tests that need it.`);
  console.warn(`Skipping the tests that import a world database: ${cause}.`);
}
