import type { Address } from '../../../src/runtime/link.ts';
import type { FaultyNetwork } from '../faults/faulty-network.ts';
import type { Checker } from './checker.ts';

/** For the one challenge in 256 that has to be asked for again, and the first login of a new process. */
const SLACK = 3;

/** Bots never storm the logon server, not even when they all lose the realm at once. */
export function loginsPaced(
  network: Pick<FaultyNetwork, 'onConnect'>,
  logon: Address,
  perSecond: number,
): Checker {
  let logons = 0;
  network.onConnect = ({ port }) => {
    if (port === logon.port) logons++;
  };
  return () => {
    const count = logons;
    logons = 0;
    return count > perSecond + SLACK
      ? [{ bot: '', rule: 'login_storm', detail: `${count} logons in a second` }]
      : [];
  };
}
