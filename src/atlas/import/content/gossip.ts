import { groupBy } from '../../../runtime/lists.ts';
import type { Creature, GossipMenu, GossipOption, Talk } from '../../content.ts';
import type { Spell } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { sparse } from '../rows.ts';
import { type ConditionOf, neverHolds } from './conditions.ts';
import { type Outcome, outcomeOf, type Scripts, type Step } from './scripts.ts';

const OPTION_COLUMNS =
  'menu_id id option_id option_text:text npc_option_npcflag action_menu_id action_script_id condition_id';
const MORE_TALK = 1;

/** The shortest talk that completes a quest, counts as a kill of a creature, or hands over an item, by that id. */
export type Talks = Record<'completes' | 'credits' | 'gives', Map<number, Talk>>;

interface Gossip {
  gossipMenus: GossipMenu[];
  talks: Talks;
}

/** `speakers` are the creatures that stand somewhere. */
export async function readGossip(
  { tables }: Sources,
  { spells, conditionOf }: { spells: Map<number, Spell>; conditionOf: ConditionOf },
  scripts: Scripts,
  speakers: Creature[],
): Promise<Gossip> {
  const pages = groupBy(await tables.rows('gossip_menu', 'entry script_id'), (row) => row.entry);
  // A menu may run a script as it opens.
  const stepsOnOpening = (menu: number): Step[] =>
    pages.get(menu)?.flatMap((row) => scripts.gossip(row.script_id)) ?? [];
  const creditingItself = new Set<GossipOption>();
  const rows = groupBy(await tables.rows('gossip_menu_option', OPTION_COLUMNS), (row) => row.menu_id);
  const menus = new Map<number, GossipOption[]>();
  for (const [id, own] of rows) {
    const options = own.map((row) => {
      const opened = row.action_menu_id > 0 ? stepsOnOpening(row.action_menu_id) : [];
      const steps = [...scripts.gossip(row.action_script_id), ...opened];
      const { creditsItself, ...outcome } = outcomeOf(steps, spells);
      const option: GossipOption = {
        action: row.option_id,
        text: row.option_text,
        ...sparse({
          npcFlags: row.npc_option_npcflag,
          nextMenu: Math.max(row.action_menu_id, 0),
          closes: row.option_id === MORE_TALK && row.action_menu_id < 0,
          scripted: row.action_script_id !== 0 || opened.length > 0,
          condition: conditionOf(row.condition_id),
        }),
        ...outcome,
      };
      if (creditsItself || option.closes) creditingItself.add(option);
      return option;
    });
    menus.set(id, options);
  }

  const talks: Talks = { completes: new Map(), credits: new Map(), gives: new Map() };
  function note(talk: Talk, { completes, credits, gives, creditsItself }: Outcome): void {
    const deeds = [
      [talks.completes, completes],
      [talks.credits, credits],
      [talks.credits, creditsItself && talk.creature],
      [talks.gives, gives?.id],
    ] as const;
    for (const [found, id] of deeds)
      if (id && talk.options.length < (found.get(id)?.options.length ?? Infinity)) found.set(id, talk);
  }
  for (const { id: creature, gossipMenu } of speakers) {
    if (!gossipMenu) continue;
    note({ creature, options: [] }, outcomeOf(stepsOnOpening(gossipMenu), spells));
    const ways = new Map<number, string[]>([[gossipMenu, []]]);
    for (const [menu, way] of ways) {
      for (const option of menus.get(menu) ?? []) {
        if (option.action !== MORE_TALK || neverHolds(option.condition)) continue;
        const options = [...way, option.text];
        note({ creature, options }, { ...option, ...sparse({ creditsItself: creditingItself.has(option) }) });
        if (option.nextMenu && !ways.has(option.nextMenu)) ways.set(option.nextMenu, options);
      }
    }
  }
  return { gossipMenus: [...menus].map(([id, options]) => ({ id, options })), talks };
}
