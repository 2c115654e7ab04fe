import { deal } from '../tasks/deal.ts';
import { give } from '../tasks/trade.ts';
import { call } from './call.ts';
import { callPet } from './call-pet.ts';
import { collect } from './collect.ts';
import { goHome } from './go-home.ts';
import { pick, skin } from './harvest.ts';
import { disenchant, make } from './make.ts';
import { plead } from './plead.ts';
import { recover } from './recover.ts';
import { seekBeast, tame } from './tame.ts';
import { tendPet } from './tend-pet.ts';
import { tidy } from './tidy.ts';
import { voyage } from './voyage.ts';

/**
 * The charts of all that `src/decision/routine.ts` can ask for.
 *
 * @example objectives: { hunt, ...routine }
 */
export const routine = {
  callPet,
  tendPet,
  tame,
  seekBeast,
  collect,
  recover,
  tidy,
  call,
  goHome,
  voyage,
  pick,
  skin,
  make,
  disenchant,
  askName: deal,
  plead,
  give,
};
