import { z } from 'zod';
import * as flags from '../flags.ts';
import { readBy } from '../yaml-file.ts';

/** A map whose keys and values are both read as a person types them. No two keys may mean the same. */
export const pairsOf = <Key>(readKey: flags.Parser<Key>, readValue: flags.Parser<number>, example: string) =>
  z
    .record(z.string(), z.unknown(), `Expected a map such as { ${example} }.`)
    .transform((map, context) => {
      const pairs = Object.entries(map).map(([typed, value]) => {
        const pair = z.tuple([readBy(readKey), readBy(readValue)]).safeParse([typed, value]);
        for (const { message } of pair.error?.issues ?? [])
          context.addIssue({ code: 'custom', path: [typed], message });
        return pair.data as [Key, number];
      });
      const seen = new Set<string>();
      Object.keys(map).forEach((typed, index) => {
        const key = JSON.stringify(pairs[index]?.[0] ?? typed).toLowerCase();
        if (seen.has(key)) context.addIssue({ code: 'custom', path: [typed], message: 'Is given twice.' });
        seen.add(key);
      });
      return pairs;
    })
    .refine((pairs) => pairs.length > 0, `Expected a map such as { ${example} }.`);

/** `on` is a map with nothing in it, and `off` is false. A union would hide which key is at fault. */
export function switchable<Value>(map: z.ZodType): z.ZodType<Value | false> {
  const word = readBy(flags.yesOrNo).transform((isOn) => isOn && {});
  return z.unknown().transform((value, context) => {
    const { data, error } = (typeof value === 'string' ? word : map).safeParse(value);
    for (const issue of error?.issues ?? []) context.addIssue(issue as never);
    return data as Value | false;
  });
}
