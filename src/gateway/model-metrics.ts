import type { Registry } from 'prom-client';
import type { LanguageModel } from '../model/language-model.ts';
import { readingsIn } from './readings.ts';

/** With no model configured, each is 0 or has no series. */
export function watchModel(registry: Registry, model: LanguageModel): void {
  const { total, gauge } = readingsIn(registry);
  total(
    'model_occasions',
    'Lines that the language model was wanted for, by what became of them.',
    () => model.describe()?.outcomes ?? {},
    'outcome',
  );
  for (const unit of ['calls', 'tokens'] as const)
    total(
      `model_${unit}`,
      `The ${unit} spent on the language model.`,
      () => model.describe()?.total[unit] ?? 0,
    );
  gauge('model_failing', 'Whether the last call to the language model failed.', () =>
    model.describe()?.trouble ? 1 : 0,
  );
}
