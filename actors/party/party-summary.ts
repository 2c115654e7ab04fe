import { healthShare } from '../../src/client/units.ts';
import type { Briefing, Role } from '../../src/decision/party/briefing.ts';
import type { Party } from './party.ts';

interface PartySummary {
  id: number;
  phase: Briefing['phase'];
  dungeon: string | null;
  /** What it is at in its dungeon. */
  step: string | null;
  master: string | null;
  /** `health` and `mana` are shares; null for one that is away, and for a human. */
  members: { name: string; role: Role; isBot: boolean; health: number | null; mana: number | null }[];
}

const inHundredths = (share: number): number => Math.round(share * 100) / 100;

export function summaryOfParty({ id, phase, purpose, briefing, company }: Party): PartySummary {
  return {
    id,
    phase,
    dungeon: purpose.dungeon?.name ?? null,
    step: briefing?.plan?.step ?? null,
    master: purpose.master?.name ?? null,
    members: (briefing?.members ?? []).map(({ name, role, isBot }) => {
      const seat = company.seatOf(name);
      const self = seat && company.minds.get(seat)?.client.view.self;
      const health = self ? inHundredths(healthShare(self)) : null;
      return {
        name,
        role,
        isBot,
        health,
        mana: self?.maxMana ? inHundredths(self.mana / self.maxMana) : null,
      };
    }),
  };
}
