import type { z } from 'zod';
import { MODEL_DEFAULTS, type ModelSettings, TOKEN_FIELDS } from '../../model/settings.ts';
import { reveal } from '../../operator/secret.ts';
import { InputError } from '../../runtime/input-error.ts';
import * as flags from '../flags.ts';
import { mapOf, readBy, secret, text } from '../yaml-file.ts';

const MOST_SECONDS = 300;

/** It is shown in the log and by `status`, so it may hold no secret. */
const url = text
  .refine((value) => /^https?:\/\//i.test(value) && URL.canParse(value), {
    message: 'Expected an address such as http://127.0.0.1:11434/v1.',
    abort: true,
  })
  .refine((value) => !/[@?#]/.test(value), 'Expected no password, ? or # in it; a key goes in model.key.')
  .transform((value) => new URL(value).href.replace(/(\/chat\/completions)?\/*$/, ''));

const seconds = readBy(flags.durationSeconds).refine(
  (value) => value <= MOST_SECONDS,
  `Expected at most ${MOST_SECONDS}s.`,
);

const allowance = (defaults: ModelSettings['perHour']) =>
  mapOf(
    {
      calls: readBy(flags.wholeNumber(0, 1e7)).default(defaults.calls),
      tokens: readBy(flags.wholeNumber(0, 1e10)).default(defaults.tokens),
    },
    'Expected calls, tokens or both.',
  ).default(defaults);

export const modelSchema = mapOf(
  {
    url,
    name: text.regex(/^\P{C}{1,200}$/u, 'Expected the name of a model.'),
    key: secret('key').optional(),
    patience: seconds.default(MODEL_DEFAULTS.patience),
    timeout: seconds.default(MODEL_DEFAULTS.timeout),
    concurrency: readBy(flags.wholeNumber(1, 64)).default(MODEL_DEFAULTS.concurrency),
    queue: readBy(flags.wholeNumber(0, 256)).default(MODEL_DEFAULTS.queue),
    perPlayer: readBy(flags.wholeNumber(1, 600)).default(MODEL_DEFAULTS.perPlayer),
    perHour: allowance(MODEL_DEFAULTS.perHour),
    perDay: allowance(MODEL_DEFAULTS.perDay),
    maxTokens: readBy(flags.wholeNumber(16, 32_768)).default(MODEL_DEFAULTS.maxTokens),
    maxTokensAs: readBy(flags.oneOf(TOKEN_FIELDS)).default(MODEL_DEFAULTS.maxTokensAs),
    reasoning: text.regex(/^[a-z]{1,16}$/, 'Expected an effort such as none or low.').optional(),
    schema: readBy(flags.yesOrNo).default(MODEL_DEFAULTS.schema),
  },
  'Expected the keys url and name.',
);

export function modelSettingsOf({ key, ...rest }: z.output<typeof modelSchema>): ModelSettings {
  const revealed = key && reveal(key, 'the model', 'key');
  if (revealed && !/^[!-~]+$/.test(revealed))
    throw new InputError('the key of the model holds a space, or a character that is not ASCII');
  return { key: revealed, ...rest };
}
