import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { STEPS } from '../../harness/sim/scenario/steps.ts';
import { distance } from '../../src/atlas/space.ts';
import { select } from '../../src/client/actions.ts';
import { speak } from '../../src/client/chat.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { scenario } from '../support/scenario.ts';

export const TANK = { name: 'Brann', class: 'warrior', spec: 'protection' };
export const HEALER = { name: 'Pia', class: 'priest', spec: 'holy' };
export const MAGE = { name: 'Moira', class: 'mage', spec: 'frost' };
export const ROGUE = { name: 'Rook', class: 'rogue', spec: 'combat' };
export const LEADER = 'Leda';

/** Bots with the humans who give them orders, the first of whom leads their group unless `grouped` is false. */
export async function company({ bots, humans = [{ name: LEADER }], level = 20, at, realm, ...rest }) {
  const dressed = (who) => ({ race: 'human', level, kit: 'usual', at, ...who });
  const [first, ...others] = bots.map(dressed);
  const deeds = [];
  const run = await scenario({
    ...first,
    others,
    humans: humans.map((human) => dressed({ class: 'warrior', steps: [], ...human })),
    grouped: true,
    realm,
    ...rest,
  });
  const { play, stage } = run;
  play.onDeed((deed) => deeds.push(deed));
  const humanNamed = (name = humans[0].name) => play.humans.find(({ actor }) => actor.name === name);
  const book = (name) => play.reread().book(name);
  const did = (name, kind) => deeds.filter((deed) => deed.bot === name && deed.kind === kind);
  const names = bots.map(({ name }) => name);
  let doing = null;
  const wait = (seconds, isDone) =>
    run.run(seconds, () => {
      if (doing?.next().done) doing = null;
      return isDone?.();
    });
  const self = {
    ...run,
    names,
    book,
    did,
    wait,
    human: humanNamed,
    mind: (name) => run.simulation.fleet.bots.get(name.toLowerCase()).mind,
    /** Forgets the deeds so far. */
    afresh: () => deeds.splice(0),
    said: (name) => did(name, 'whispered').map(({ text }) => text),
    /** Returns the whispers that come back in a moment, or by the time that something is done. */
    async whisper(to, text, { by, until, seconds = until ? 40 : 1.2 } = {}) {
      const before = self.said(to).length;
      speak(humanNamed(by).client, { type: ChatType.whisper, to, text });
      const isDone = await wait(seconds, until);
      if (until) {
        expect(isDone, `${text}: ${self.said(to)}`).toBe(true);
        await wait(1.2);
      }
      return self.said(to).slice(before);
    },
    tell(text, { by, type = ChatType.party, seconds = 1.2 } = {}) {
      speak(humanNamed(by).client, { type, text });
      return wait(seconds);
    },
    select(guid) {
      select(humanNamed().client, guid);
      return wait(0.3);
    },
    /** The leader begins a step of a script, and goes on with it while time passes. */
    begin(verb, values = {}) {
      doing = STEPS[verb].take(play, humanNamed(), values);
    },
    async take(verb, values, seconds = 120) {
      self.begin(verb, values);
      expect(await wait(seconds, () => !doing), verb).toBe(true);
    },
    yardsOff(name, from = humans[0].name) {
      const [a, b] = [stage.placeOf(name), stage.placeOf(from)];
      return a.map === b.map ? distance(a, b) : Number.POSITIVE_INFINITY;
    },
    areWithin: (yards) => names.every((name) => self.yardsOff(name) <= yards),
    count: (name, item) =>
      book(name).inventory.reduce((sum, { entry, count }) => sum + (entry === item.id ? count : 0), 0),
  };
  await wait(2);
  return self;
}

/** One simulation for all the tests of a `describe`, each of which begins with no deeds and no orders. */
export function sharedCompany(optionsOf, tidyUp) {
  const shared = {};
  const closings = [];
  beforeAll(async () => {
    const atEnd = (closing) => closings.push(closing);
    Object.assign(shared, await company({ ...(await optionsOf()), atEnd }));
  });
  afterEach(async () => {
    await tidyUp?.(shared);
    await shared.tell('reset', { seconds: 6 });
    shared.afresh();
    expect(shared.violations).toEqual([]);
  });
  afterAll(() => closings.pop()?.());
  return shared;
}

/** With a name that is not the item's, since the id is what counts. */
export const link = ({ id }) => `|cffffffff|Hitem:${id}:0:0:0|h[Thing]|h|r`;
