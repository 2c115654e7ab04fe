import { Counter, Gauge, type Registry } from 'prom-client';
import type { LanguageModel } from '../model/language-model.ts';

/** With no model configured, each is 0 or has no series. */
export function watchModel(registry: Registry, model: LanguageModel): void {
  const registers = [registry];
  new Counter({
    name: 'botsys_model_occasions_total',
    help: 'Lines that the language model was wanted for, by what became of them.',
    labelNames: ['outcome'],
    registers,
    collect() {
      this.reset();
      for (const [outcome, count] of Object.entries(model.describe()?.outcomes ?? {}))
        this.inc({ outcome }, count);
    },
  });
  for (const unit of ['calls', 'tokens'] as const)
    new Counter({
      name: `botsys_model_${unit}_total`,
      help: `The ${unit} spent on the language model.`,
      registers,
      collect() {
        this.reset();
        this.inc(model.describe()?.total[unit] ?? 0);
      },
    });
  new Gauge({
    name: 'botsys_model_failing',
    help: 'Whether the last call to the language model failed.',
    registers,
    collect() {
      this.set(model.describe()?.trouble ? 1 : 0);
    },
  });
}
