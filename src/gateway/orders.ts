import type { Rejection } from '../../actors/duty.ts';
import type { Fleet } from '../../actors/fleet.ts';
import { messageOf } from '../runtime/input-error.ts';
import { Refusal, stopping } from './refusal.ts';
import { botNamed, type Live, type Subject } from './subject.ts';

// What the HTTP API and the console both do.

export const EXPLANATIONS: Record<Rejection, string> = {
  unknown_bot: 'is not in the fleet',
  busy: 'already has an Activity; replace it instead',
  nothing_to_cancel: 'has no Activity to cancel',
  id_reused: 'has had another command with that Idempotency-Key',
  stopped: 'takes no commands while botsys is stopping',
};

/** An answer is given only for what is stored. */
export const stored = ({ host }: Live): Promise<void> =>
  host.saved().catch((error) => {
    throw new Refusal('not_stored', messageOf(error));
  });

/** A bot that is let in during a drain would be told that it was, and would not be. */
function refuseIfStopping({ isStopping }: Fleet): void {
  if (isStopping) throw stopping();
}

export function resumeLogins(fleet: Fleet): void {
  refuseIfStopping(fleet);
  fleet.loader.resume();
}

/** Takes lower-case names. A despawned bot that played again would be lost at the next start, so it is kept. */
export function letIn({ fleet, host }: Live, bots: string[]): void {
  refuseIfStopping(fleet);
  host.operations?.reinstate(bots);
  fleet.loader.readmit(...bots);
}

/** They stay out until the loader is resumed. */
export function logOutAll({ loader }: Fleet): void {
  loader.pause();
  loader.dismissAll();
}

export const loaderOf = ({ loader, state }: Fleet) => ({ ...loader.describe(), state });

/** A replay knows nothing of what stood above its bots. */
export function botInFull(subject: Subject, name: string) {
  const fleet = subject.live?.fleet;
  return {
    ...botNamed(subject, name).detail(),
    auto: fleet?.reasonsOf(name) ?? null,
    party: fleet?.parties.of(name)?.id ?? null,
    commands: fleet?.receiptsOf(name) ?? [],
  };
}
