import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logFile } from '../../src/cli/running/log-file.ts';
import { eventually, scratchFolder } from './botsys.ts';

test('a full log is set aside, and only the last such is kept', async () => {
  const folder = scratchFolder({ 'a.log': 'old\n' });
  const log = logFile(join(folder, 'a.log'), 8);
  for (const line of ['one\n', 'two\n', 'six\n', 'ten\n']) log.write(line);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  await eventually(async () => expect(readdirSync(folder).map(read)).toEqual(['ten\n', 'two\nsix\n']));
});
