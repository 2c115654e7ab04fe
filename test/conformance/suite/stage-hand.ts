/** Sets a scene on the embedded realm. `GameMaster` has the same powers on an emulator. */
export class StageHand {
  constructor(stage) {
    this.stage = stage;
  }

  setLevel = (probe, level) => this.stage.setLevel(probe.name, level);
  teach = (probe, spell) => this.stage.teach(probe.name, spell);
  give = (probe, item, count) => this.stage.give(probe.name, item, count);
  bestow = (probe, spell) => this.stage.applySpell(probe.name, spell);
  kill = (probe) => this.stage.kill(probe.name);
  wound = (probe, share) => this.stage.setHealth(probe.name, share);
  teleport = (probe, place) => this.stage.teleport(probe.name, place);
  dismiss() {}
}
