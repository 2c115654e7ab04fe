import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';

const root = join(import.meta.dirname, '../..');

export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'botsys-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 100 });

/** Runs the built command line, until it ends or the test does. */
export function launch(args, { cwd = scratchFolder(), env = {} } = {}) {
  const child = spawn(process.execPath, [join(root, 'bin/botsys.js'), ...args], {
    cwd,
    env: { ...process.env, BOTSYS_TOKEN: '', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(output.stdout) && resolve(pattern.exec(output.stdout));
      child.stdout.on('data', look);
      look();
      ended.then(({ stderr }) => reject(new Error(`botsys ended first: ${stderr}`)));
    });
  return { child, ended, printed };
}

export const botsys = (args, options) => launch(args, options).ended;

export function expectBadInput({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^botsys: [^\n]+\n$/);
  expect(stderr).toMatch(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}
