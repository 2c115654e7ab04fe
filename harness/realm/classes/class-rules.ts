import type { Rules } from '../rules.ts';
import { aftermaths } from './aftermaths.ts';
import { breaking } from './breaking.ts';
import { comboPoints } from './combo-points.ts';
import { dashes } from './dashes.ts';
import { forms } from './forms.ts';
import { groundAuras } from './ground-auras.ts';
import { imbues } from './imbues.ts';
import { partyAuras } from './party-auras.ts';
import { pvp } from './pvp.ts';
import { resurrection } from './resurrection.ts';
import { druid } from './scripts/druid.ts';
import { mage } from './scripts/mage.ts';
import { paladin } from './scripts/paladin.ts';
import { priest } from './scripts/priest.ts';
import { rogue } from './scripts/rogue.ts';
import { shaman } from './scripts/shaman.ts';
import { warlock } from './scripts/warlock.ts';
import { warrior } from './scripts/warrior.ts';
import { seals } from './seals.ts';
import { shards } from './shards.ts';
import { stealth } from './stealth.ts';
import { totems } from './totems.ts';
import { traps } from './traps.ts';

const MECHANICS = [
  forms,
  breaking,
  comboPoints,
  stealth,
  seals,
  partyAuras,
  groundAuras,
  totems,
  traps,
  imbues,
];
const SCRIPTS = [warrior, paladin, rogue, priest, shaman, mage, warlock, druid];

/** Shards and soulstones are read off the dead, so these must hear of a death before channels and auras end. */
export const CLASS_RULES: Rules[] = [shards, resurrection, ...MECHANICS, dashes, aftermaths, pvp, ...SCRIPTS];
