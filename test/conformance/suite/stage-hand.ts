import { purseOf } from '../../../src/client/inventory.ts';

/** Sets a scene on the embedded realm. `GameMaster` has the same powers on an emulator. */
export class StageHand {
  constructor(stage) {
    this.stage = stage;
  }

  setLevel = (probe, level) => this.stage.setLevel(probe.name, level);
  /** With none of the lessons, as a game master does it. */
  setLevelAlone = (probe, level) => this.stage.setLevel(probe.name, level, 'untaught');
  fund = (probe, copper) => this.stage.setMoney(probe.name, purseOf(probe.view) + copper);
  mail = (probe, item, count) => this.stage.mail(probe.name, { item, count });
  teach = (probe, spell) => this.stage.teach(probe.name, spell);
  give = (probe, item, count) => this.stage.give(probe.name, item, count);
  giveQuest = (probe, quest) => this.stage.giveQuest(probe.name, quest);
  bestow = (probe, spell) => this.stage.applySpell(probe.name, spell);
  kill = (probe) => this.stage.kill(probe.name);
  killCreature = (guid) => this.stage.kill(guid);
  wound = (probe, share) => this.stage.setHealth(probe.name, share);
  teleport = (probe, place) => this.stage.teleport(probe.name, place);
  dismiss() {}
}
