import { greyLevel } from '../../atlas/levels.ts';
import { distance } from '../../atlas/space.ts';
import { threatsInView } from '../danger.ts';
import { nextErrandsObjective } from '../errands.ts';
import { nextGrindObjective } from '../grind.ts';
import type { Mind } from '../memory.ts';
import type { Ending, Objective } from '../objective.ts';
import { choosePrey } from '../prey.ts';
import { because } from '../reasoning.ts';
import { nextLooseEnd, nextUpkeep } from '../routine.ts';
import { sheetOf } from '../sheet.ts';
import { jobAt, review } from './efforts.ts';
import { nextEscortObjective } from './escort.ts';
import { catchUp } from './history.ts';
import { nextPaperwork } from './paperwork.ts';
import { leftOf } from './progress.ts';
import { hasQuestsAhead } from './prospects.ts';
import { type Round, roundOf } from './round.ts';
import { workAt } from './work.ts';

/** Each of these plans has set a quest aside. It catches its breath before it makes more. */
const MOST_PLANS = 4;
const CAMP_YARDS = 70;
/** Long enough for a rest. */
const WARY_MS = 60_000;

export interface QuestParameters {
  zone?: number;
  untilLevel?: number;
}

/** The round, planned afresh if any of its steps has been done. */
function currentRound(mind: Mind, zone: number | undefined): Round {
  const sheet = sheetOf(mind);
  const { journal } = mind.memory;
  const isDone = (stop: Round['stops'][number]): boolean => {
    const { quest, goal } = jobAt(mind, stop);
    return leftOf(mind, sheet, quest, goal) === 0;
  };
  if (journal.round?.stops.some(isDone)) journal.round = undefined;
  return roundOf(mind, zone);
}

function isAgainstTheClock(mind: Mind): boolean {
  const [stop] = mind.memory.journal.round?.stops ?? [];
  const job = stop && jobAt(mind, stop);
  return !!job?.quest.limitSeconds && sheetOf(mind).questState(job.quest.id) !== undefined;
}

/** A quest leads where the next fight may be against two. Resting early takes no longer than resting late. */
function isAmongEnemies({ client, memory }: Mind): boolean {
  const { self } = client.view;
  if (!memory.journal.round?.stops.length) return false;
  const near = threatsInView(client, CAMP_YARDS).filter(
    (threat) => threat.level > greyLevel(self.level) && distance(threat, self) < CAMP_YARDS,
  );
  return near.length > 1;
}

function nextRespite(mind: Mind): Objective | undefined {
  const { client, memory } = mind;
  if (!memory.journal.isRebuffed || isAgainstTheClock(mind)) return undefined;
  memory.journal.isRebuffed = false;
  const prey = choosePrey(mind, undefined, (unit) => distance(unit, client.view.self) < CAMP_YARDS);
  return because('its last try at a quest has failed', prey && { type: 'hunt', subject: prey.guid });
}

/** With no quest to work on just now. */
function meanwhile(mind: Mind, round: Round, { zone, untilLevel }: QuestParameters): Objective | Ending {
  if (!round.isWaiting && zone !== undefined)
    return { finished: 'the zone has no quest left that it can do now' };
  if (!round.isWaiting && untilLevel === undefined && !hasQuestsAhead(mind))
    return { finished: 'no quest is left that it could ever do' };
  const hunt = nextGrindObjective(mind, { zone: round.isWaiting ? round.zone : undefined });
  return hunt === 'finished' ? because('its quests have to wait', { type: 'wait', subject: 0 }) : hunt;
}

export function nextQuestObjective(mind: Mind, parameters: QuestParameters): Objective | Ending | 'finished' {
  const { zone, untilLevel = Number.POSITIVE_INFINITY } = parameters;
  catchUp(mind);
  const urgent = because('it has somebody to escort', nextEscortObjective(mind)) ?? nextLooseEnd(mind);
  if (urgent) return urgent;
  review(mind);
  if (mind.client.view.self.level >= untilLevel) return nextErrandsObjective(mind);
  if (isAmongEnemies(mind)) mind.memory.waryUntilMs = mind.client.nowMs + WARY_MS;
  const upkeep = nextUpkeep(mind, isAgainstTheClock(mind));
  if (upkeep) return upkeep;
  const respite = nextRespite(mind);
  if (respite) return respite;
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const paperwork = because('its quest log needs seeing to', nextPaperwork(mind));
    if (paperwork) return paperwork;
    const round = currentRound(mind, zone);
    const [stop] = round.stops;
    const objective = because('it has a quest to work on', stop && workAt(mind, jobAt(mind, stop)));
    if (objective) return objective;
    if (!stop) return meanwhile(mind, round, parameters);
  }
  return because('it has just set several quests aside', { type: 'wait', subject: 0 });
}
