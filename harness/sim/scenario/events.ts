import { pointOf } from '../../../src/atlas/space.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import { firstRankOf } from './names.ts';
import { equip, give, giveQuest, setLevel, unteach } from './outfit.ts';
import type { Play } from './play.ts';
import type { Fields, Subject, Values, Verb } from './verb.ts';

interface EventVerb<Declared extends Fields = Fields> extends Verb<Declared> {
  who: Subject;
  /** Called for each of `who`. Throws an `InputError` if it cannot happen. */
  happen(play: Play, who: string, values: Values<Declared>): void;
}

const event = <const Declared extends Fields>(verb: EventVerb<Declared>): EventVerb => verb as never;

function living(play: Play, who: string): string | Guid {
  if (!play.stage.isAlive(play.unit(who))) throw new InputError(`${who} is dead`);
  return play.unit(who);
}

/** What can be made to happen at a time. */
export const EVENTS = {
  assign: event({
    description: "Replaces the bot's Activity",
    who: 'bot',
    fields: { activity: 'activity' },
    happen: (play, who, { activity }) => play.order(who, { command: 'replace', activity }),
  }),
  send: event({
    description: 'Orders the bot to go and stand at a place',
    who: 'bot',
    fields: { to: 'place' },
    happen(play, who, { to }) {
      const spot = play.locate(to);
      if (spot.map !== play.book(who).place.map) throw new InputError(`${who} is not on map ${spot.map}`);
      play.order(who, { command: 'replace', activity: { type: 'idle', at: pointOf(spot) } });
    },
  }),
  cancel: event({
    description: "Cancels the bot's Activity",
    who: 'bot',
    fields: {},
    happen: (play, who) => play.order(who, { command: 'cancel' }),
  }),
  disconnect: event({
    description: 'Drops the connection',
    who: 'character',
    fields: {},
    happen: ({ stage }, who) => stage.disconnect(who),
  }),
  'send-packet': event({
    description: 'The realm sends the client any packet at all: an opcode, and a body in hex',
    who: 'character',
    fields: { opcode: 'opcode', body: 'bytes?' },
    happen: ({ stage }, who, { opcode, body = new Uint8Array() }) => stage.sendRaw(who, { opcode, body }),
  }),
  'set-health': event({
    description: 'Sets health, to 1 point at least',
    who: 'unit',
    fields: { to: 'share' },
    happen: (play, who, { to }) => play.stage.setHealth(living(play, who), to),
  }),
  'set-mana': event({
    description: 'Sets mana, rage or energy',
    who: 'character',
    fields: { to: 'share' },
    happen: ({ stage }, who, { to }) => stage.setPower(who, to),
  }),
  'set-level': event({
    description: 'Sets the level, with full health and the spells up to it',
    who: 'character',
    fields: { to: 'level' },
    happen: (play, who, { to }) => setLevel(play, who, to),
  }),
  kill: event({
    description: 'Kills it on the spot',
    who: 'unit',
    fields: {},
    happen: (play, who) => play.stage.kill(living(play, who)),
  }),
  revive: event({
    description: 'Brings the character back to life where it is, at half health',
    who: 'character',
    fields: {},
    happen(play, who) {
      if (play.stage.isAlive(who)) throw new InputError(`${who} is alive`);
      play.stage.revive(who);
    },
  }),
  teleport: event({
    description: 'Moves it at once; an enemy stays on its map',
    who: 'unit',
    fields: { to: 'place' },
    happen: (play, who, { to }) => play.stage.teleport(play.unit(who), play.locate(to)),
  }),
  'knock-back': event({
    description: 'Throws the character through the air, northwards by default',
    who: 'character',
    fields: { facing: 'facing?' },
    happen: ({ stage }, who, { facing = 0 }) => stage.knockBack(who, facing),
  }),
  'apply-spell': event({
    description: "Applies a spell's effects, with no cast and no roll",
    who: 'unit',
    fields: { spell: 'spell', for: 'seconds?' },
    happen: (play, who, { spell, for: seconds }) =>
      play.stage.applySpell(living(play, who), spell, seconds && seconds * 1000),
  }),
  teach: event({
    description: 'Teaches a spell',
    who: 'character',
    fields: { spell: 'spell' },
    happen: ({ stage }, who, { spell }) => stage.teach(who, spell),
  }),
  unteach: event({
    description: 'Takes away every rank of a spell',
    who: 'character',
    fields: { spell: 'spell' },
    happen: (play, who, { spell }) => unteach(play, who, spell),
  }),
  give: event({
    description: 'Puts an item in the bags',
    who: 'character',
    fields: { item: 'item', count: 'count?' },
    happen: (play, who, { item, count = 1 }) => give(play, who, item, count),
  }),
  'give-quest': event({
    description: 'Puts a quest in the log, whether it is open to the character or not',
    who: 'character',
    fields: { quest: 'quest' },
    happen: (play, who, { quest }) => giveQuest(play, who, quest),
  }),
  equip: event({
    description: 'Puts on an item, in place of what is worn there',
    who: 'character',
    fields: { item: 'item' },
    happen: (play, who, { item }) => equip(play, who, item),
  }),
  mail: event({
    description: 'Posts a letter with an item, as a console does',
    who: 'character',
    fields: { item: 'item', count: 'count?' },
    happen: ({ stage }, who, letter) => stage.mail(who, letter),
  }),
  'empty-bags': event({
    description: 'Destroys all that is carried but not worn',
    who: 'character',
    fields: {},
    happen: ({ stage }, who) => stage.emptyBags(who),
  }),
  'refuse-items': event({
    description: 'The realm refuses the next uses of any item, one by default',
    who: 'character',
    fields: { count: 'count?' },
    happen: ({ stage }, who, { count = 1 }) => stage.refuseItemUses(who, count),
  }),
  'refuse-spell': event({
    description: 'The realm refuses every cast of a spell from now on',
    who: 'character',
    fields: { spell: 'spell' },
    happen: ({ stage, atlas }, who, { spell }) => stage.refuseSpell(who, firstRankOf(atlas, spell)),
  }),
  attack: event({
    description: 'Sets the enemy on a character',
    who: 'enemy',
    fields: { target: 'character' },
    happen: (play, who, { target }) =>
      play.stage.setOn(living(play, who) as Guid, living(play, target) as string),
  }),
  evade: event({
    description: 'The enemy evades every blow from now on',
    who: 'enemy',
    fields: {},
    happen: (play, who) => play.stage.evadeAlways(play.guidOf(who)),
  }),
  tap: event({
    description: 'A stranger has hit the enemy first, so that it gives no reward',
    who: 'enemy',
    fields: {},
    happen: (play, who) => play.stage.tapForStranger(play.guidOf(who)),
  }),
  'make-immune': event({
    description: 'The enemy is immune to every rank of a spell from now on',
    who: 'enemy',
    fields: { spell: 'spell' },
    happen: (play, who, { spell }) => play.stage.makeImmune(play.guidOf(who), firstRankOf(play.atlas, spell)),
  }),
};

export type EventName = keyof typeof EVENTS;
