import { MirrorTimer } from '../../protocol/constants/combat.ts';
import { LootAccess } from '../../protocol/constants/items.ts';
import { Fact } from '../facts.ts';
import { blowObservations } from './blows.ts';
import { castObservations } from './casts.ts';
import { chatObservations } from './chat.ts';
import { courtesyObservations } from './courtesies.ts';
import { dealingObservations } from './dealings.ts';
import { groupObservations } from './group.ts';
import { knownSpellObservations } from './known-spells.ts';
import { marketObservations } from './market.ts';
import { modifierObservations } from './modifiers.ts';
import { objectObservations } from './objects.ts';
import { petObservations } from './pet.ts';
import { questObservations } from './quests.ts';
import { socialObservations } from './social.ts';
import { transitObservations } from './transit.ts';
import { noteWindfall } from './windfalls.ts';
import type { Observations } from './witness.ts';

const lootObservations: Observations = {
  SMSG_LOOT_RESPONSE({ view }, { guid, loot }) {
    view.lootRefused = !loot;
    view.loot = loot && {
      source: guid,
      copper: loot.money,
      items: loot.items
        .filter(({ access }) => access === LootAccess.take)
        .map(({ slot, item, count }) => ({ slot, entry: item, count })),
    };
    view.changed |= Fact.loot;
  },
  SMSG_LOOT_REMOVED({ view }, removed) {
    if (view.loot) view.loot.items = view.loot.items.filter(({ slot }) => slot !== removed.slot);
    view.changed |= Fact.loot;
  },
  SMSG_LOOT_CLEAR_MONEY({ view }) {
    if (view.loot) view.loot.copper = 0;
    view.changed |= Fact.loot;
  },
  SMSG_LOOT_RELEASE_RESPONSE({ view }, { guid }) {
    if (view.loot?.source === guid) view.loot = undefined;
    view.changed |= Fact.loot;
  },
};

const lifeObservations: Observations = {
  SMSG_START_MIRROR_TIMER({ view, nowMs }, { timer, remainingMs, rate, paused }) {
    if (timer !== MirrorTimer.breath) return;
    view.breath = {
      emptyAtMs: rate < 0 && !paused ? nowMs + remainingMs : Number.POSITIVE_INFINITY,
      low: false,
    };
    view.changed |= Fact.breath;
  },
  SMSG_STOP_MIRROR_TIMER({ view }, { timer }) {
    if (timer !== MirrorTimer.breath) return;
    view.breath = undefined;
    view.changed |= Fact.breath;
  },
  MSG_CORPSE_QUERY({ view }, { corpse }) {
    view.corpse = { place: corpse && { map: corpse.map, ...corpse.position }, map: corpse?.corpseMap };
    view.changed |= Fact.life;
  },
  SMSG_CORPSE_RECLAIM_DELAY({ view, nowMs }, { delayMs }) {
    // The servers count this delay in whole seconds.
    view.reclaimAtMs = nowMs + delayMs + 1000;
    view.changed |= Fact.life;
  },
};

/** How each server message changes a world view. None of them sends anything. */
export const observations: Observations = {
  ...objectObservations,
  ...knownSpellObservations,
  ...castObservations,
  ...blowObservations,
  ...modifierObservations,
  ...lootObservations,
  ...dealingObservations,
  ...marketObservations,
  ...chatObservations,
  ...socialObservations,
  ...questObservations,
  ...lifeObservations,
  ...groupObservations,
  ...courtesyObservations,
  ...petObservations,
  ...transitObservations,
  SMSG_LEVELUP_INFO(witness, { level }) {
    noteWindfall(witness, { kind: 'levelled', level });
  },
  // Every gain is told so, with any bonus for rest, and no level that a GM gives.
  SMSG_LOG_XPGAIN({ fortunes }, { experience }) {
    fortunes?.gained(experience);
  },
};
