import { existsSync, readFileSync } from 'node:fs';
import { checkedToken, readToken } from '../../gateway/token.ts';
import { gatewayAddressIn } from '../../operator/gateway-address.ts';
import { InputError } from '../../runtime/input-error.ts';
import { DEFAULT_FILE, DEFAULTS } from '../defaults.ts';

export interface Target {
  /** With no token in it. */
  url: URL;
  token: string;
  /** Where the token came from, in words. */
  source: string;
  dataFolder: string;
}

/** Only this key is read, since a config that is being edited for `reload` may be wrong elsewhere. */
async function usualDataFolder(): Promise<string> {
  if (!existsSync(DEFAULT_FILE)) return DEFAULTS.data;
  const { parseDocument } = await import('yaml');
  return String(
    parseDocument(readFileSync(DEFAULT_FILE, 'utf8'), { schema: 'failsafe' }).get('data') || DEFAULTS.data,
  );
}

function urlFrom(text: string): URL {
  const whole = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole.replace(/^ws/i, 'http')) : undefined;
  // The text is not repeated, since it may hold a token.
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError(`--url must be an address such as http://${DEFAULTS.host}:${DEFAULTS.port}`);
  return url;
}

const placeOf = ({ origin }: URL): string => origin.replace('//localhost', '//127.0.0.1');

/** A data folder's token goes to that folder's own gateway, or where `--url` says if `--data` is given too. */
export async function findTarget(
  given: { url?: string; data?: string },
  environment = process.env,
  usualFolder = usualDataFolder,
): Promise<Target> {
  const dataFolder = given.data ?? (await usualFolder());
  const own = gatewayAddressIn(dataFolder);
  const link = given.url === undefined ? own : urlFrom(given.url);
  if (!link)
    throw new Error(`botsys is not running on ${dataFolder}; run botsys start, or give --data or --url`);
  const url = new URL(link.origin + link.pathname.replace(/\/?((?<=\/)ws)?$/, '/'));
  const found = (token: string, source: string): Target => ({
    url,
    token: checkedToken(token, source),
    source,
    dataFolder,
  });

  const inLink = link.searchParams.get('token');
  if (inLink) return found(inLink, 'the link');
  if (environment.BOTSYS_TOKEN) return found(environment.BOTSYS_TOKEN, 'BOTSYS_TOKEN');
  if (given.data === undefined && (!own || placeOf(own) !== placeOf(url)))
    throw new InputError(
      `${url.origin} needs a token: give the whole link that botsys printed, --data or BOTSYS_TOKEN`,
    );
  return found(readToken(dataFolder), `the token in ${dataFolder}`);
}
