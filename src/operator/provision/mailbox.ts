import { GameObjectType } from '../../atlas/content.ts';
import type { Guid } from '../../protocol/guid.ts';
import { type Command, LETTER_SUBJECT } from '../console/commands.ts';
import type { Letter } from '../replies.ts';
import { byNearness, reachOneOf, type Subject } from './journeys.ts';
import { Setback } from './setback.ts';

const DONE = 0;
const DELIVERY_TRIES = 5;
const DELIVERY_PAUSE_MS = 500;
const GUARDED_YARDS = 60;

/** A mailbox that a character is standing at. It touches only the letters that botsys has sent. */
export class Mailbox {
  readonly #subject: Subject;
  readonly #guid: Guid;

  private constructor(subject: Subject, guid: Guid) {
    this.#subject = subject;
    this.#guid = guid;
  }

  static async reach(subject: Subject): Promise<Mailbox> {
    const { atlas, view } = subject.visit.client;
    const boxes = atlas
      .table('gameObjectSpawns')
      .filter(({ entry }) => atlas.find('gameObjects', entry)?.type === GameObjectType.mailbox);
    // A town whose tradesmen are hostile is the other faction's.
    const friendly = boxes.filter((box) =>
      atlas.spawnsNear(box, GUARDED_YARDS).every(({ entry }) => {
        const creature = atlas.find('creatures', entry);
        return (
          !creature?.npcFlags ||
          atlas.attitude(creature.factionTemplate, view.self.factionTemplate) !== 'hostile'
        );
      }),
    );
    return new Mailbox(subject, await reachOneOf(subject, byNearness(subject.visit, friendly), 'mailbox'));
  }

  async letters(): Promise<Letter[]> {
    const { visit } = this.#subject;
    visit.replies.letters = undefined;
    visit.client.send('CMSG_GET_MAIL_LIST', { mailbox: this.#guid });
    const letters = await visit.until(() => visit.replies.letters);
    if (!letters) throw new Setback('the mailbox did not open');
    // A letter from the console has no sender.
    return letters.filter(
      ({ subject, player, cashOnDelivery }) => subject === LETTER_SUBJECT && !player && !cashOnDelivery,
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
  async take({ mail, money, attachment }: Letter): Promise<boolean> {
    if (money > 0 && !(await this.#ask('CMSG_MAIL_TAKE_MONEY', mail))) return false;
    if (attachment.item !== 0 && !(await this.#ask('CMSG_MAIL_TAKE_ITEM', mail))) return false;
    await this.#ask('CMSG_MAIL_DELETE', mail);
    return true;
  }

  async #ask(name: `CMSG_MAIL_${'TAKE_MONEY' | 'TAKE_ITEM' | 'DELETE'}`, mail: number): Promise<boolean> {
    const { visit } = this.#subject;
    visit.replies.mailResult = undefined;
    visit.client.send(name, { mailbox: this.#guid, mail });
    await visit.until(() => visit.replies.mailResult !== undefined);
    return visit.replies.mailResult === DONE;
  }
}
