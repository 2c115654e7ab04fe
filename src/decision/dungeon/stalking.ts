import { stepFrom } from '../../atlas/space.ts';
import type { Mind } from '../memory.ts';
import { lookAbout, notices } from './lookout.ts';
import type { Pull } from './plan.ts';
import { surveyOf } from './survey.ts';

/** What the puller covers between two looks, and a little. */
const STRIDE_YARDS = 2;

/** Whether the puller's next step would be noticed by a creature that the party has not reckoned with. */
export function isAboutToRouseOthers({ client }: Mind, { foes }: Pull): boolean {
  const { map, self } = client.view;
  const lookout = lookAbout(client, surveyOf(client, map), self.level, new Set(foes));
  const next = stepFrom(self, self.facing, STRIDE_YARDS);
  return lookout.lurkers.some((lurker) =>
    notices(lookout, { ...lurker, home: lurker, strollYards: 0 }, next, 0),
  );
}
