// Loaded into `botsys start` by --import. It answers over IPC, since a request to the gateway would itself be a cost.
import { setTimeout as sleep } from 'node:timers/promises';
import { Fleet } from '../../../dist/actors/fleet.js';
import { answerParent } from '../../../dist/harness/sim/bench/child.js';
import { cpuMs, FrameMeter } from '../../../dist/harness/sim/bench/frame-meter.js';
import { Turns } from '../../../dist/src/gateway/turns.js';

/** Buffers are freed by another thread, a little after the collection that finds them dead. */
const SWEEP_MS = 100;

const meter = new FrameMeter();
let fleet;
let afterFrame;
/** The CPU of the gateway's own work, which shows through noise that hides it in the whole. */
let gateway = { turnSeconds: 0, longestTurnMs: 0 };

const { frame } = Fleet.prototype;
Fleet.prototype.frame = function () {
  fleet = this;
  meter.time(() => frame.call(this));
  afterFrame?.();
};

const { run } = Turns.prototype;
Turns.prototype.run = function (job) {
  run.call(this, () => {
    const startMs = cpuMs();
    job();
    const spentMs = cpuMs() - startMs;
    gateway.turnSeconds += spentMs / 1000;
    gateway.longestTurnMs = Math.max(gateway.longestTurnMs, spentMs);
  });
};

const playing = () => [...(fleet?.bots.values() ?? [])].filter((bot) => bot.client.view.inWorld);

answerParent({
  online: () => playing().length,
  ends: () => [playing()[0].name, playing().at(-1).name],
  activate(count) {
    for (const { name: bot } of playing().slice(0, count))
      fleet.control({ command: 'replace', bot, activity: { type: 'auto' } });
    return count;
  },
  lap() {
    const span = { ...meter.lap(), ...gateway };
    gateway = { turnSeconds: 0, longestTurnMs: 0 };
    return span;
  },

  /** Resolves with the time at which the frame ended that changed the bot's Activity. */
  replace: ({ bot, type }) =>
    new Promise((resolve) => {
      fleet.control({ command: 'replace', bot, activity: { type } });
      afterFrame = () => {
        if (fleet.bots.get(bot.toLowerCase()).summary().activity !== type) return;
        afterFrame = undefined;
        resolve(Date.now());
      };
    }),

  async liveBytes() {
    globalThis.gc();
    await sleep(SWEEP_MS);
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  },
});
