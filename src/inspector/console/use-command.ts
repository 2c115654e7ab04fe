import { useState } from 'preact/hooks';
import { type Block, spansOf, type Text, wordsOf } from '../../gateway/console/result.ts';
import { run } from './run.ts';

interface Commander {
  /** Resolves to whether it was done. */
  command(line: string): Promise<boolean>;
  /** Why the last one was not. */
  error: string | undefined;
}

const textsOf = (block: Block): Text[] =>
  'text' in block ? [block.text] : ('rows' in block ? block.rows : block.facts).flat();

export function useCommand(): Commander {
  const [error, setError] = useState<string>();
  async function command(line: string): Promise<boolean> {
    const refusal = await run(line).then(
      ({ failed, blocks }) =>
        failed ? blocks.flatMap(textsOf).flatMap(spansOf).map(wordsOf).join(' ') : undefined,
      ({ message }: Error) => message,
    );
    setError(refusal);
    return refusal === undefined;
  }
  return { command, error };
}
