import { death } from './characters/death.ts';
import { experience } from './characters/experience.ts';
import { itemUse } from './characters/item-use.ts';
import { regeneration } from './characters/regeneration.ts';
import { stats } from './characters/stats.ts';
import { unstuck } from './characters/unstuck.ts';
import { CLASS_RULES } from './classes/class-rules.ts';
import { ammunition } from './combat/ammunition.ts';
import { melee } from './combat/melee.ts';
import { threat } from './combat/threat.ts';
import { channels } from './connection/channels.ts';
import { chat } from './connection/chat.ts';
import { friends } from './connection/friends.ts';
import { logout } from './connection/login.ts';
import { queries } from './connection/queries.ts';
import { who } from './connection/who.ts';
import { aggro } from './creatures/aggro.ts';
import { fighting } from './creatures/fighting.ts';
import { links } from './creatures/links.ts';
import { respawning } from './creatures/respawning.ts';
import { roaming } from './creatures/roaming.ts';
import { summons } from './creatures/summons.ts';
import { GROUPS } from './groups/groups.ts';
import { instances } from './instances/instances.ts';
import { runs } from './instances/runs.ts';
import { auctioneers } from './market/auctioneers.ts';
import { trade } from './market/trade.ts';
import { carrying } from './movement/carrying.ts';
import { hazards } from './movement/hazards.ts';
import { orders } from './movement/orders.ts';
import { panic } from './movement/panic.ts';
import { reports } from './movement/reports.ts';
import { OBJECTS } from './objects/objects.ts';
import { PETS } from './pets/pets.ts';
import { PROFESSIONS } from './professions/professions.ts';
import { QUESTS } from './quests/quests.ts';
import type { Rules } from './rules.ts';
import { saving } from './saving/saving.ts';
import { visibility } from './sight/visibility.ts';
import { auraStates } from './spells/aura-states.ts';
import { auraTicks } from './spells/aura-ticks.ts';
import { auras } from './spells/auras.ts';
import { casting } from './spells/casting.ts';
import { control } from './spells/control.ts';
import { cooldowns } from './spells/cooldowns.ts';
import { effectHandlers } from './spells/effect-handlers.ts';
import { modifiers } from './spells/modifiers.ts';
import { passives } from './spells/passives.ts';
import { procs } from './spells/procs.ts';
import { shooting } from './spells/shooting.ts';
import { targets } from './spells/targets.ts';
import { TOWN } from './town/town.ts';
import { TRANSIT } from './transit/transit.ts';

/** Every subject's rules. They hear of an event in this order, which gives the emulators' order of packets. */
export const RULEBOOK: Rules[] = [
  // Their tables come first, so that other subjects can replace a row.
  effectHandlers,
  targets,
  logout,
  queries,
  chat,
  channels,
  friends,
  who,
  ...GROUPS,
  reports,
  visibility,
  experience,
  ...QUESTS,
  respawning,
  ...CLASS_RULES,
  // A kill must set off a channel's aura before the channel ends.
  procs,
  casting,
  shooting,
  // Melee finds who swings at a unit among its foes, so it must hear before threat forgets them.
  melee,
  threat,
  auras,
  auraTicks,
  stats,
  passives,
  control,
  modifiers,
  cooldowns,
  auraStates,
  ammunition,
  orders,
  carrying,
  ...TRANSIT,
  panic,
  ...OBJECTS,
  ...PROFESSIONS,
  death,
  instances,
  runs,
  unstuck,
  itemUse,
  ...TOWN,
  auctioneers,
  trade,
  regeneration,
  hazards,
  roaming,
  fighting,
  links,
  summons,
  aggro,
  ...PETS,
  saving,
];
