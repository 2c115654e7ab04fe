import { distance } from '../../../src/atlas/space.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';
import { Probe } from './probe.ts';

/** Sets a scene on an emulator, with the chat commands that CMaNGOS and vMaNGOS share. */
export class GameMaster {
  #probe;
  #work;

  constructor(run, login) {
    this.run = run;
    this.login = login;
  }

  setLevel = (probe, level) => this.#command(probe, `.character level ${probe.name} ${level}`);
  setLevelAlone = this.setLevel;
  fund = (probe, copper) => this.#command(probe, `.modify money ${copper}`);
  mail = (probe, item, count) =>
    this.#command(probe, `.send items ${probe.name} "Gift" "Yours" ${item}:${count}`);
  teach = (probe, spell) => this.#command(probe, `.learn ${spell}`);
  give = (probe, item, count) => this.#command(probe, `.additem ${item} ${count}`);
  giveQuest = (probe, quest) => this.#command(probe, `.quest add ${quest}`);
  bestow = (probe, spell) => this.#command(probe, `.aura ${spell}`);
  kill = (probe) => this.#command(probe, '.die');
  killCreature = (guid) => this.#command({ guid }, '.die');
  wound = (probe, share) =>
    this.#command(probe, `.damage ${probe.self.health - Math.round(share * probe.self.maxHealth)}`);

  /** No command sends another character to coordinates, so it goes there itself and summons. */
  teleport(probe, place) {
    return this.#inTurn(async (master) => {
      await this.#say(`.go xyz ${place.x} ${place.y} ${place.z} ${place.map}`);
      await this.run.until(
        'the game master to arrive',
        () => master.view.inWorld && distance(master.self, place) < 3,
      );
      await this.#settle();
      await this.#say(`.namego ${probe.name}`);
    });
  }

  dismiss() {
    return this.#probe?.leave();
  }

  #command(probe, line) {
    return this.#inTurn(async (master) => {
      master.send('CMSG_SET_SELECTION', { target: probe.guid });
      await this.#settle();
      await this.#say(line);
    });
  }

  /** It has one selection and one place, so it does one thing at a time. */
  #inTurn(job) {
    this.#work ??= this.#logIn();
    const done = this.#work.then(() => job(this.#probe));
    this.#work = done.catch(() => (this.#probe.view.inWorld ? undefined : done));
    this.#work.catch(() => {});
    return done;
  }

  async #logIn() {
    this.#probe = new Probe(this.run, this.login, 0);
    await this.#probe.begin('warrior');
    await this.#say('.gm on');
  }

  async #say(line) {
    this.#probe.say(line, ChatType.say);
    await this.#settle();
  }

  /** vMaNGOS serves different kinds of packet on different threads, so only waiting keeps them in order. */
  #settle() {
    return this.run.wait(150);
  }
}
