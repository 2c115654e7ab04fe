import { Effect } from '../../../../src/atlas/spells.ts';
import { NpcFlag } from '../../../../src/protocol/constants/objects.ts';
import { Bystander } from '../../content/creature-ids.ts';
import { MAILBOX } from '../../content/game-objects.ts';
import type { Mapping } from '../rows.ts';

/** It never fights, walks or dies, so its scripts never run. */
export const IDLER = Bystander.spiritHealer;
/** Nobody knows the spell, or gives the quest. */
export const Unused = { spell: 39_999, quest: 1 } as const;

const SCRIPT = 1;
const EMOTE = 1;
const SEND_EVENT = 61;
const ON_AGGRO = 4;

/**
 * CMaNGOS crashes if one of its tables of scripts is empty, and complains of a script that belongs to nothing.
 * So each has one that does nothing, and belongs to something that never sets it off.
 */
export const idleScripts: Mapping = ({ gameObjectSpawns }) => {
  const owners = {
    creature_death: IDLER,
    creature_movement: SCRIPT,
    event: SCRIPT,
    go_template_use: MAILBOX.id,
    go_use: gameObjectSpawns.find(({ entry }) => entry === MAILBOX.id)?.id ?? SCRIPT,
    gossip: SCRIPT,
    quest_end: Unused.quest,
    quest_start: Unused.quest,
    relay: SCRIPT,
    spell: Unused.spell,
  };
  return {
    ...Object.fromEntries(
      Object.entries(owners).map(([event, id]) => [
        `dbscripts_on_${event}|`,
        [{ id, command: EMOTE, comments: 'unused' }],
      ]),
    ),
    'creature_ai_scripts|': [
      { id: IDLER * 100 + 1, creature_id: IDLER, event_type: ON_AGGRO, comment: 'unused' },
    ],
    'creature_movement_template|': [{ entry: IDLER, PathId: 1, point: 1, ScriptId: SCRIPT }],
    'gossip_menu_option|': [
      {
        menu_id: 0,
        id: 99,
        option_text: 'unused',
        option_id: 1,
        npc_option_npcflag: NpcFlag.tabardDesigner,
        action_script_id: SCRIPT,
      },
    ],
    'quest_template|': [{ entry: Unused.quest, Title: 'Unused', Method: 2 }],
    'spell_template|': [
      {
        Id: Unused.spell,
        SpellName1: 'Unused',
        Effect: [SEND_EVENT, Effect.dummy],
        EffectMiscValue: [SCRIPT],
      },
    ],
  };
};
