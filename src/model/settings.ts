export interface Allowance {
  calls: number;
  tokens: number;
}

/** OpenAI's reasoning models refuse the first, and Ollama does not read the second. */
export const TOKEN_FIELDS = ['max_tokens', 'max_completion_tokens'] as const;

export const MODEL_DEFAULTS = {
  /** Seconds after which the built-in line is said. */
  patience: 5,
  /** Seconds after which a call is cut off. It outlasts `patience`, since Ollama stops loading a model then. */
  timeout: 60,
  concurrency: 2,
  queue: 8,
  /** Calls in a minute. */
  perPlayer: 8,
  perHour: { calls: 300, tokens: 300_000 },
  perDay: { calls: 2000, tokens: 2_000_000 },
  maxTokens: 200,
  maxTokensAs: TOKEN_FIELDS[0] as (typeof TOKEN_FIELDS)[number],
  /** Whether the reply's schema is sent, or only a wish for JSON. */
  schema: true,
};

/** The config's `model`, with its key revealed. */
export type ModelSettings = typeof MODEL_DEFAULTS & {
  /** What comes before `/chat/completions`. */
  url: string;
  name: string;
  key?: string;
  /** Sent as `reasoning_effort`, whose values differ by model. */
  reasoning?: string;
};
