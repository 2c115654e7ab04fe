import { characters } from './cases/characters.ts';
import { chat } from './cases/chat.ts';
import { creatures } from './cases/creatures.ts';
import { death } from './cases/death.ts';
import { equipment } from './cases/equipment.ts';
import { inns } from './cases/inns.ts';
import { items } from './cases/items.ts';
import { logon } from './cases/logon.ts';
import { logout } from './cases/logout.ts';
import { melee } from './cases/melee.ts';
import { movement } from './cases/movement.ts';
import { queries } from './cases/queries.ts';
import { rewards } from './cases/rewards.ts';
import { spellEffects } from './cases/spell-effects.ts';
import { spells } from './cases/spells.ts';
import { trades } from './cases/trades.ts';
import { playAndReport } from './suite/report.ts';

await playAndReport({
  logon,
  characters,
  movement,
  chat,
  queries,
  // Before those that would take the few creatures that stand by a wall.
  spells,
  melee,
  rewards,
  creatures,
  items,
  equipment,
  trades,
  inns,
  spellEffects,
  death,
  logout,
});
