import { memberOf } from '../../../client/observe/group.ts';
import { enemyCountOf, isInCombat, lifeOf } from '../../../client/units.ts';
import { type Call, type Command, ifAddressed } from '../command.ts';
import { amendOrders, FORMATIONS, ordersOf, type StandingOrders } from '../standing-orders.ts';

/** The newest order wins: this ends whatever the bot was told to do before, and puts it under `follow`. */
export function takeStance(call: Call, stance: StandingOrders['stance'], isPassive = false): void {
  const { mind, by, ask } = call;
  const { view, mover, nowMs } = mind.client;
  const isFighting = isInCombat(view.self) || enemyCountOf(view) > 0;
  amendOrders(mind, {
    stance,
    post: stance === 'stay' ? mover.place() : undefined,
    strategies: { ...ordersOf(mind).strategies, passive: isPassive },
    guide: by,
    recalledAtMs: stance === 'follow' && isFighting ? nowMs : undefined,
    target: undefined,
    pull: undefined,
    errands: [],
    isNews: true,
  });
  ask({ type: memberOf(view, by.guid) ? 'follow' : 'attend', by });
}

const moving =
  (reply: string, stance: StandingOrders['stance'], isPassive = false) =>
  (call: Call): string => {
    takeStance(call, stance, isPassive);
    return reply;
  };

const dying =
  (revival: StandingOrders['revival'], reply: string) =>
  (call: Call): string | undefined => {
    if (lifeOf(call.mind.client.view) === 'alive') return ifAddressed(call, 'I am alive.');
    amendOrders(call.mind, { revival, isNews: true });
    return reply;
  };

export const MOVING: Command[] = [
  {
    words: ['follow', 'follow me'],
    does: 'Follows you. In a fight, it breaks off',
    isHarmless: true,
    run: moving('Following', 'follow'),
  },
  {
    words: ['stay'],
    does: 'Stays where it is, and fights only what comes near',
    isHarmless: true,
    run: moving('Staying', 'stay'),
  },
  {
    words: ['flee'],
    does: 'Follows you, and keeps out of every fight until its next order',
    isHarmless: true,
    run: moving('Fleeing', 'follow', true),
  },
  {
    words: ['grind'],
    does: 'Kills and loots what it finds near you',
    isHarmless: true,
    run: moving('Grinding', 'grind'),
  },
  {
    words: ['formation'],
    takes: `[${FORMATIONS.join('|')}]`,
    does: 'Sets or tells where it walks and stands',
    isHarmless: true,
    run({ mind, text }) {
      const formation = FORMATIONS.find((name) => name === text.toLowerCase());
      if (formation) amendOrders(mind, { formation });
      else if (text !== '' && text !== '?') return `I know the formations ${FORMATIONS.join(', ')}.`;
      return `Formation: ${ordersOf(mind).formation}`;
    },
  },
  {
    words: ['summon'],
    does: 'Comes to you by its own means, after a teleport if the operator allows that',
    run(call) {
      takeStance(call, 'follow');
      if (call.mind.memory.allegiance?.mayTeleport) call.ask({ type: 'teleport', by: call.by });
      return 'On my way.';
    },
  },
  { words: ['release'], does: 'Releases its spirit, and runs back', run: dying('corpse', 'Releasing.') },
  {
    words: ['revive'],
    does: 'Comes back to life at the spirit healer',
    run: dying('spiritHealer', 'Going to the spirit healer.'),
  },
];
