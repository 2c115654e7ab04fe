import type { EmulatorName } from '../atlas/content.ts';
import type { RealmAccess, Refusal, RefusalCause } from './visit.ts';

const WARDEN: Record<EmulatorName, string> = {
  vMaNGOS: 'set Warden.WinEnabled = 0 and Warden.OSXEnabled = 0 in mangosd.conf',
  CMaNGOS: 'set Warden.Enable = 0 in anticheat.conf',
  'MaNGOS Zero': 'set Warden.EnforcementMode = 0 and Warden.RequireExactProfile = 0 in mangosd.conf',
};

const REMEDIES: Partial<Record<RefusalCause, string>> = {
  logon_unreachable:
    'start realmd, and match realm in the config to BindIP and RealmServerPort in realmd.conf',
  unknown_account: 'run botsys accounts; an account that is listed with a password is yours to create',
  banned:
    'type "unban account NAME" or "unban ip ADDRESS" in mangosd\'s console; a ban for wrong passwords ends after WrongPass.BanTime in realmd.conf',
  realm_list:
    "start mangosd, and match realmName in the config to a name in the realm database's realmlist table",
  world_unreachable:
    "start mangosd; in the realm database's realmlist table, set address to one that this machine can reach and port to WorldServerPort in mangosd.conf, then restart realmd",
  version_check: 'set StrictVersionCheck = 0 in realmd.conf, and restart realmd',
  queued: 'raise PlayerLimit in mangosd.conf, and playerLimit in the config with it',
  character: 'give the account another name, race or class in the config',
};

export const wardenRemedy = (emulator: EmulatorName | undefined): string =>
  emulator
    ? WARDEN[emulator]
    : Object.entries(WARDEN)
        .map(([name, remedy]) => `on ${name}, ${remedy}`)
        .join('; ');

export const remedyFor = ({ cause }: Refusal, { wrongPasswords }: RealmAccess): string | undefined =>
  cause === 'wrong_password' ? wrongPasswords.advice : REMEDIES[cause];

/** One line with the fault and its remedy. */
export const explain = (refusal: Refusal, access: RealmAccess): string =>
  [refusal.message, remedyFor(refusal, access)].filter(Boolean).join('; ');
