// What a command answers. The page imports this file, so it imports nothing.

export type Tone = 'muted' | 'good' | 'bad' | 'live';

/** A piece of a line. The page makes a link of `bot`, and types `command` when it is clicked. */
export type Span =
  string | number | { bot: string; class?: string } | { text: string; tone?: Tone; command?: string };

export type Text = Span | Span[];

export type Block =
  | { kind: 'line'; text: Text }
  | { kind: 'heading'; text: Text }
  | { kind: 'facts'; facts: [label: Text, value: Text][] }
  /** A column of numbers is aligned to the right. */
  | { kind: 'table'; columns: string[]; rows: Text[][] };

export interface Result<Data = unknown> {
  /** For scripts: plain JSON. */
  data: Data;
  /** For people. */
  blocks: Block[];
  /** The command was understood, but not all of it could be done. */
  failed?: boolean;
}

export interface Suggestion {
  /** What replaces the line from `Completions.from` on. It ends in a space if the word is whole. */
  text: string;
  about?: string;
}

export interface Completions {
  from: number;
  suggestions: Suggestion[];
  /** Of the command that is being typed. */
  usage?: string;
  /** The word that is being typed could be a bot's name. */
  takesName?: boolean;
}

export const line = (...text: Span[]): Block => ({ kind: 'line', text });
export const heading = (...text: Span[]): Block => ({ kind: 'heading', text });
export const table = (columns: string[], rows: Text[][]): Block => ({ kind: 'table', columns, rows });

/** Labels beside their values. What is absent or empty is left out. */
export const facts = (values: Record<string, Text | null | undefined>): Block => ({
  kind: 'facts',
  facts: Object.entries(values).filter((fact): fact is [string, Text] => (fact[1] ?? '') !== ''),
});

export const toned = (tone: Tone, text: string): Span => ({ text, tone });

export const spansOf = (text: Text): Span[] => (Array.isArray(text) ? text : [text]);
export const wordsOf = (span: Span): string =>
  typeof span === 'object' ? ('bot' in span ? span.bot : span.text) : String(span);
