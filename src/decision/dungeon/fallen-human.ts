import type { Unit } from '../../client/world-view.ts';
import { corpseBeyondFoes, raiserOf } from '../support/raising.ts';
import type { Answer } from './roll-call.ts';
import type { Moment } from './steps.ts';

/** What is done about a human who lies dead. */
interface Rescue {
  remark: string;
  /** The corpse, if its raiser cannot get near until the party has cleared the way. */
  beyondFoes?: Unit;
}

export function rescueOf({ eyes, client, present }: Moment, awaited: Answer[]): Rescue | undefined {
  for (const { guid, name, isBot } of awaited) {
    const corpse = !isBot && client.view.units.get(guid);
    if (!corpse || corpse.health > 0) continue;
    const by = raiserOf(eyes, guid);
    const raiser = present.find((member) => member.guid === by);
    if (!raiser?.mind) continue;
    return {
      remark: `We are coming for you, ${name}, and ${raiser.name} will raise you. Do not release.`,
      beyondFoes: corpseBeyondFoes(raiser.mind)?.guid === guid ? corpse : undefined,
    };
  }
  return undefined;
}
