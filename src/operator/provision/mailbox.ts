import { purseOf } from '../../client/inventory.ts';
import type { Letter } from '../../client/observe/dealings.ts';
import { dealsFor } from '../../decision/upkeep/business.ts';
import { allCounters, Service } from '../../decision/upkeep/directory.ts';
import type { Guid } from '../../protocol/guid.ts';
import { type Command, commands, LETTER_SUBJECT } from '../console/commands.ts';
import { byNearness, openList, reachOneOf, type Subject, strike } from './journeys.ts';
import { Setback } from './setback.ts';

const DELIVERY_TRIES = 5;
const DELIVERY_PAUSE_MS = 500;

/** A mailbox that a character is standing at. It touches only the letters that botsys has sent. */
export class Mailbox {
  readonly #subject: Subject;
  readonly #guid: Guid;

  private constructor(subject: Subject, guid: Guid) {
    this.#subject = subject;
    this.#guid = guid;
  }

  static async reach(subject: Subject): Promise<Mailbox> {
    const { visit } = subject;
    const boxes = allCounters(visit.client).filter(({ services }) => services & Service.mailbox);
    return new Mailbox(subject, (await reachOneOf(subject, byNearness(visit, boxes), 'mailbox')).npc);
  }

  async letters(): Promise<Letter[]> {
    const { visit } = this.#subject;
    const { view } = visit.client;
    if (!(await openList(visit, 'listLetters', this.#guid))) throw new Setback('the mailbox did not open');
    return (view.dealings.letters ?? []).filter(
      ({ subject, isFromPlayer, cashOnDelivery }) =>
        subject === LETTER_SUBJECT && !isFromPlayer && !cashOnDelivery,
    );
  }

  /** Has the console send letters, and waits for them. One that the server refuses never comes. */
  async order(sendings: Command[]): Promise<void> {
    const { visit, serverConsole } = this.#subject;
    const expected = (await this.letters()).length + sendings.length;
    for (const sending of sendings) await serverConsole.run(sending);
    for (let tries = 0; tries < DELIVERY_TRIES && (await this.letters()).length < expected; tries++) {
      await visit.pause(DELIVERY_PAUSE_MS);
    }
  }

  /** Empties a letter and throws it away; false if the bags have no room. */
  async take(letter: Letter): Promise<boolean> {
    const { visit } = this.#subject;
    for (const deal of dealsFor(this.#guid, letter)) if (!(await strike(visit, deal))) return false;
    await strike(visit, { kind: 'discardLetter', npc: this.#guid, mail: letter.mail });
    return true;
  }

  /** Has what the purse lacks sent, counting what an earlier run left in the mailbox. */
  async fillPurse(copper: number): Promise<void> {
    const { visit, name } = this.#subject;
    const { view } = visit.client;
    const waiting = (await this.letters()).reduce((sum, letter) => sum + letter.copper, 0);
    const shortfall = copper - purseOf(view) - waiting;
    if (shortfall > 0) await this.order([commands.sendMoney(name, shortfall)]);
    for (const letter of await this.letters()) if (letter.copper > 0) await this.take(letter);
    if (!(await visit.until(() => purseOf(view) >= copper))) throw new Setback('its money did not come');
  }
}
