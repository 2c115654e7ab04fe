import type { Quest } from '../../../atlas/content.ts';
import type { Deal } from '../../../client/deals.ts';
import { inQuestLog } from '../../../client/quest-log.ts';
import type { Mind } from '../../memory.ts';
import { handingIn, taking } from '../../quests/dialogue.ts';
import { dealing, type Errand, type Step, type Stepper } from '../errand.ts';
import { linkTo } from '../links.ts';

const questsLeft = ({ client }: Mind, { job, settled }: Errand<'accept' | 'handIn' | 'drop'>): Quest[] =>
  job.quests.flatMap((id) => (settled.includes(id) ? [] : (client.atlas.find('quests', id) ?? [])));

/** Only the `last` kind of deal settles the quest. */
function toward(deal: Deal, last: Deal['kind'], { id, name }: Quest, verb: string, done: string): Step {
  return dealing(deal, `${verb} [${name}]`, id, deal.kind === last ? `${done} [${name}].` : undefined);
}

export const accept: Stepper<'accept'> = (mind, errand) => {
  const { npc } = errand.job;
  const { greeted } = mind.client.view.dialogue;
  const left = questsLeft(mind, errand);
  if (left.length === 0) return '';
  if (greeted?.npc !== npc || !greeted.quests) return dealing({ kind: 'greet', npc }, 'talk to the giver');
  const quest = left.find(({ id }) => greeted.quests?.includes(id));
  if (!quest) return errand.settled.length > 0 ? '' : 'I am offered no such quest.';
  const deal = taking(mind, npc, quest);
  return deal ? toward(deal, 'acceptQuest', quest, 'take', 'Accepted') : 'My bags are full.';
};

export const handIn: Stepper<'handIn'> = (mind, errand) => {
  const { atlas, view } = mind.client;
  const { npc, reward } = errand.job;
  const left = questsLeft(mind, errand).filter(({ id }) => inQuestLog(view, id));
  const quest = left.find(({ reward: { choices = [] } }) => reward !== undefined || choices.length < 2);
  if (!quest) {
    const questions = left.map(({ name, reward: { choices = [] } }) => {
      const links = choices.flatMap(({ id }) => atlas.find('items', id) ?? []).map(linkTo);
      return `For [${name}], say r and one of ${links.join(' ')}.`;
    });
    return questions.join(' ');
  }
  const choice = quest.reward.choices?.findIndex(({ id }) => id === reward) ?? -1;
  const deal = handingIn(mind, npc, quest, choice === -1 ? undefined : choice);
  return deal
    ? toward(deal, 'takeReward', quest, 'hand in', 'Handed in')
    : `I cannot hand in [${quest.name}].`;
};

export const drop: Stepper<'drop'> = (mind, errand) => {
  const [quest] = questsLeft(mind, errand);
  return quest
    ? toward({ kind: 'abandonQuest', quest: quest.id }, 'abandonQuest', quest, 'drop', 'Dropped')
    : '';
};
