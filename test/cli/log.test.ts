import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLog } from '../../src/cli/running/log.ts';

const TOKEN = 'a-long-"token"-of-the-gateway';

function lineOf(write) {
  const lines = [];
  write(createLog({ write: (line) => lines.push(line) }, TOKEN));
  return lines.join('');
}

test('no part of a line can steer a terminal, and each reads back as it was', () => {
  const unit = fc.constantFrom(...'a\\"\n\x1b\x07\x7f\x9b\x9d\u202e\u2066\u2028\u{e0041}é🙂');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (text) => {
      const line = lineOf((log) => log.child({ bot: text }).warn({ err: new Error(text), line: text }, text));
      expect(line).toMatch(/^[^\p{Cc}\p{Cf}\p{Zl}\p{Zp}]*\n$/u);
      expect(JSON.parse(line)).toMatchObject({ bot: text, err: { message: text }, line: text, msg: text });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a token that is pasted into a command is hidden', () => {
  const line = lineOf((log) => log.info({ line: `say Maren ${TOKEN}` }, 'operator command'));
  expect(JSON.parse(line).line).toBe('say Maren [token]');
});
