import type { Condition, Content, GossipOption, Talk } from '../../../../src/atlas/content.ts';
import { Command } from '../../../../src/atlas/import/content/scripts.ts';
import { byId } from '../../../../src/atlas/import/rows.ts';
import { type Mapping, type Row, unexportable } from '../rows.ts';

const CLOSE = -1;
/** CMaNGOS keeps an option's condition in 16 bits, so a quest's id will not do for one. */
const FIRST_CONDITION = 1000;
const OPTIONS_PER_MENU = 100;
const QUEST_IN_LOG = { type: 9, value2: 1 };
/** Every menu but the default one must have a text to show. */
const GREETING = { id: 1, text: 'Yes?' };

const questAskedBy = (condition: Condition): number =>
  condition.kind === 'quest' && condition.state === 'unfinished'
    ? condition.id
    : unexportable(`a gossip option with a condition of ${condition.kind}`);

function stepsOf({ scripted, completes, credits, gives, text }: GossipOption): Row[] {
  const steps: Row[] = [
    ...(completes ? [{ command: Command.completeQuest, datalong: completes }] : []),
    ...(credits ? [{ command: Command.creditKill, datalong: credits }] : []),
    ...(gives ? [{ command: Command.giveItem, datalong: gives.id, datalong2: gives.count }] : []),
  ];
  return steps.length > 0 === Boolean(scripted) ? steps : unexportable(`the script of "${text}"`);
}

/** An objective's talk is not written down: the import finds it again in the menus. */
function checkTalks({ quests, creatures, gossipMenus }: Content): void {
  const [speakers, menus] = [byId(creatures), byId(gossipMenus)];
  function check({ creature, options }: Talk): void {
    let menu = speakers.get(creature)?.gossipMenu;
    for (const text of options) {
      const option = menus.get(menu ?? -1)?.options.find((each) => each.text === text);
      menu = (option ?? unexportable(`a talk that creature ${creature} does not offer`)).nextMenu;
    }
  }
  for (const objective of quests.flatMap(({ objectives }) => objectives)) {
    if (objective.kind === 'talk') check(objective);
    else if ('talk' in objective && objective.talk) check(objective.talk);
  }
}

export const gossip: Mapping = (content) => {
  checkTalks(content);
  const options = content.gossipMenus.flatMap(({ id: menu, options: own }) =>
    own.map((option, id) => ({
      menu,
      id,
      option,
      script: OPTIONS_PER_MENU * menu + id,
      steps: stepsOf(option),
    })),
  );
  const asked = new Set(
    options.flatMap(({ option: { condition } }) => (condition ? questAskedBy(condition) : [])),
  );
  const conditions = new Map([...asked].map((quest, i) => [quest, FIRST_CONDITION + i]));
  return {
    gossip_menu: content.gossipMenus
      .filter(({ id }) => id > 0)
      .map(({ id }) => ({ entry: id, text_id: GREETING.id })),
    npc_text: [
      {
        ID: GREETING.id,
        'text0_0|': GREETING.text,
        '|BroadcastTextID0': GREETING.id,
        'prob0|Probability0': 1,
      },
    ],
    '|broadcast_text': [{ entry: GREETING.id, male_text: GREETING.text, female_text: GREETING.text }],
    gossip_menu_option: options.map(({ menu, id, option, script, steps }) => ({
      menu_id: menu,
      id,
      option_text: option.text,
      option_id: option.action,
      npc_option_npcflag: option.npcFlags ?? 0,
      action_menu_id: option.closes ? CLOSE : (option.nextMenu ?? 0),
      action_script_id: steps.length > 0 ? script : 0,
      condition_id: (option.condition && conditions.get(questAskedBy(option.condition))) ?? 0,
    })),
    'dbscripts_on_gossip|gossip_scripts': options.flatMap(({ script, steps }) =>
      steps.map((step) => ({ id: script, ...step, 'comments|': '' })),
    ),
    conditions: [...conditions].map(([quest, id]) => ({
      condition_entry: id,
      value1: quest,
      ...QUEST_IN_LOG,
    })),
  };
};
