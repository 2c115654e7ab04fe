import type { EmulatorName } from '../../atlas/content.ts';
import { type Address, formatAddress } from '../../runtime/link.ts';
import { inParallel } from '../in-parallel.ts';
import { remedyFor, wardenRemedy } from '../remedies.ts';
import { Refusal, type RefusalCause, type Visit, type Visitor } from '../visit.ts';
import type { Visits } from '../visits.ts';
import { checkAtlasMatch } from './atlas-match.ts';
import { type Check, type Finding, fail, ok, someOf, warn } from './finding.ts';

const AT_ONCE = 8;
/** Time for the server to show what is near, and for Warden to speak. */
const LOOK_AROUND_MS = 2500;
/** Any other refusal would be the same for every account. */
const PERSONAL: RefusalCause[] = ['unknown_account', 'wrong_password', 'banned', 'other'];

function failed(check: Check, error: unknown, { access }: Visits, who = ''): Finding {
  if (!(error instanceof Refusal)) throw error;
  return fail(check, `${who}${error.message}`, remedyFor(error, access));
}

/** Whether the logon server answers, for when there is no account to try. */
export const checkLogonServer = (visits: Visits, account: string): Promise<Finding> =>
  visits
    .as({ account, password: '', name: '', race: 'human', class: 'warrior' }, (visit) =>
      visit.accountExists(),
    )
    .then(
      () => ok('logon', `${formatAddress(visits.access.realm)} answers`),
      (error) => failed('logon', error, visits),
    );

/** Tries each password once, at the logon server alone, which disturbs no bot that is playing. */
export async function checkLogons(
  visits: Visits,
  roster: Visitor[],
): Promise<{ findings: Finding[]; admitted?: Visitor }> {
  const refused = new Map<string, { refusal: Refusal; accounts: string[] }>();
  const tryAccount = (entry: Visitor): Promise<Visitor | undefined> =>
    visits
      .as(entry, (visit) => visit.logOn())
      .then(
        () => entry,
        (refusal) => {
          if (!(refusal instanceof Refusal && PERSONAL.includes(refusal.cause))) throw refusal;
          const alike = refused.get(refusal.message) ?? { refusal, accounts: [] };
          alike.accounts.push(entry.account);
          refused.set(refusal.message, alike);
          return undefined;
        },
      );
  try {
    const admitted = (await inParallel(roster, AT_ONCE, tryAccount)).filter((entry) => entry !== undefined);
    const findings = [...refused.values()].map(({ refusal, accounts }) =>
      failed('logon', refusal, visits, `${someOf(accounts)}: `),
    );
    const text = `${formatAddress(visits.access.realm)} accepts ${admitted.length} of ${roster.length} accounts`;
    return {
      findings: admitted.length > 0 ? [ok('logon', text), ...findings] : findings,
      admitted: admitted[0],
    };
  } catch (error) {
    return { findings: [failed('logon', error, visits)] };
  }
}

async function enterWorld(visit: Visit, world: Address): Promise<Finding[]> {
  const { client, bot } = visit;
  const others = (await visit.join(world)).map(({ name }) => name);
  const isNew = !visit.hasCharacter;
  visit.isStill = true;
  await visit.enter();
  await visit.pause(LOOK_AROUND_MS);
  const match = client.link ? await checkAtlasMatch(visit) : [];
  const { name, account } = bot.account;
  if (!client.link) throw new Refusal('other', `${name} was thrown out: ${client.state.handshake.closedBy}`);
  const text = `${name} ${isNew ? 'was created, and ' : ''}entered the world at ${formatAddress(world)}`;
  return isNew && others.length > 0
    ? [
        warn(
          'world',
          `${text}; ${account} also has ${someOf(others)}`,
          'to play one of those, give its name in the config',
        ),
        ...match,
      ]
    : [ok('world', text), ...match];
}

/** Takes one character into the world. */
export const checkWorld = (
  visits: Visits,
  visitor: Visitor,
  emulator: EmulatorName | undefined,
): Promise<Finding[]> =>
  visits.as(visitor, async (visit) => {
    const findings = await visit
      .logOn()
      .then((world) => enterWorld(visit, world))
      .catch((error) => [failed('world', error, visits)]);
    const { wardenAsked, authResult } = visit.client.state.handshake;
    const remedy = wardenRemedy(emulator);
    const wasThrownOut = findings[0].status === 'fail' && !visit.client.link && authResult !== undefined;
    if (wardenAsked) {
      // MaNGOS Zero goes on asking when it only logs.
      const verdict = emulator === 'MaNGOS Zero' && !wasThrownOut ? warn : fail;
      findings.push(verdict('warden', 'the realm runs Warden, which bots do not answer', remedy));
    } else if (wasThrownOut) findings.push(warn('warden', 'Warden may be what ended the session', remedy));
    else if (findings[0].status !== 'fail') findings.push(ok('warden', 'the realm sent no Warden request'));
    return findings;
  });
