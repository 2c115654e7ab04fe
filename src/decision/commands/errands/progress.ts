import { isAlreadyAt } from '../../../client/route.ts';
import type { FailureReason } from '../../failure.ts';
import type { Mind } from '../../memory.ts';
import { besideOf } from '../../quests/dialogue.ts';
import type { Errand, Job, Step, Stepper } from '../errand.ts';
import { say } from '../speech.ts';
import { amendOrders, ordersOf } from '../standing-orders.ts';
import * as field from './field.ts';
import * as goods from './goods.ts';
import * as quests from './quests.ts';

const STEPPERS: { [Kind in Job['kind']]: Stepper<Kind> } = { ...field, ...goods, ...quests };

export const errandOf = (mind: Mind, id: number): Errand | undefined =>
  ordersOf(mind).errands.find((errand) => errand.id === id);

/** The next step of an errand, or its last word. */
export function stepOf(mind: Mind, errand: Errand): Step | string {
  const { client } = mind;
  const { job } = errand;
  const goal = 'npc' in job ? besideOf(client, job.npc) : undefined;
  if (goal && !isAlreadyAt(client, goal)) return { work: { task: 'goTo', ...goal }, aim: 'get there' };
  return (STEPPERS[job.kind] as Stepper<Job['kind']>)(mind, errand);
}

export function endErrand(mind: Mind, errand: Errand, lastWord: string): void {
  amendOrders(mind, { errands: ordersOf(mind).errands.filter(({ id }) => id !== errand.id) });
  const text = [...errand.notes, errand.isUnasked ? '' : lastWord].join(' ');
  say(mind, { text, ...errand.replyTo });
}

export function noteStep(mind: Mind, errand: Errand, step: Step, failure: FailureReason | undefined): void {
  const excuse = failure && `I could not ${step.aim} (${failure.replace('_', ' ')}).`;
  if (step.about === undefined) {
    if (excuse) endErrand(mind, errand, excuse);
    return;
  }
  const note = excuse ? (errand.isUnasked ? '' : excuse) : step.note;
  if (note === undefined) return;
  errand.settled.push(step.about);
  errand.notes.push(note);
}
