import type { Fleet } from '../../../actors/fleet.ts';
import type { Policy } from '../../../actors/fleet-options.ts';
import type { Notice } from '../../../actors/notice.ts';
import { summoner } from '../../operator/summoner.ts';
import { type Settings, slotsForBots } from '../settings.ts';

/** The keys that `policyOf` reads. */
export const POLICY_KEYS = ['market', 'masters', 'groupsWith', 'talk'] as const;
export const REALM_POLICY_KEYS = [
  'playerLimit',
  'freeSlots',
  'loginsPerSecond',
  'console',
  'summonTeleports',
] as const;

/** Each field is there, even if undefined, so that a key which is taken out of the config is unset. */
export function policyOf(settings: Settings, fleet: () => Fleet, onNotice: (notice: Notice) => void): Policy {
  const { market, masters, groupsWith, talk = {}, realm, console, summonTeleports } = settings;
  return {
    market,
    masters,
    groupsWith,
    talk: talk || undefined,
    slots: realm && slotsForBots(settings),
    loginsPerSecond: realm && settings.loginsPerSecond,
    onTeleport:
      realm && console && summonTeleports
        ? summoner({ console, mindOf: (bot) => fleet().bots.get(bot.toLowerCase())?.mind, onNotice })
        : undefined,
  };
}
