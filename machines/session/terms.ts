import type { Encounter } from '../../src/atlas/encounter.ts';
import { type Allegiance, forgetOrders, isNamedMaster } from '../../src/decision/commands/standing-orders.ts';
import { createMarketMemory, type Share } from '../../src/decision/market/share.ts';
import { createPast, type Past } from '../../src/decision/persona/past.ts';
import type { Persona } from '../../src/decision/persona/persona.ts';
import type { Bot, Playbook } from '../bot.ts';

/** What the operator's config means for one bot. A change reaches it as an order, so that a recording has it. */
export interface Terms {
  /** Its part of the operator's caps on the market. */
  share?: Share;
  /** Whom it obeys. Without it, it minds no chat. */
  allegiance?: Allegiance;
  /** In place of the profile that it started with. */
  playbook?: Playbook;
  /** In place of those that its atlas was opened with. */
  tactics?: readonly Encounter[];
  /** False for none. */
  persona?: Persona | false;
  /** What it remembers from before, if it has had no persona until now. */
  past?: Past;
}

/** What is absent stays as it is. */
export function acceptTerms(bot: Bot, { share, allegiance, playbook, tactics, persona, past }: Terms): void {
  const { memory } = bot;
  if (share) memory.market = { ...(memory.market ?? createMarketMemory(share, bot.nowMs)), ...share };
  if (allegiance) {
    const master = memory.orders?.by?.name ?? '';
    if (isNamedMaster(bot, master) && !allegiance.masters.includes(master)) forgetOrders(bot);
    memory.allegiance = allegiance;
  }
  if (playbook) bot.playBy(playbook);
  if (tactics) bot.fightBy(tactics);
  if (persona === undefined) return;
  memory.persona = persona || undefined;
  memory.past = persona ? (memory.past ?? structuredClone(past) ?? createPast()) : undefined;
}
