import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const locate = (program) =>
  [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, program))
    .find(existsSync);

export const findChromium = () =>
  process.env.BOTSYS_CHROMIUM || ['chromium', 'chromium-browser', 'google-chrome'].map(locate).find(Boolean);
