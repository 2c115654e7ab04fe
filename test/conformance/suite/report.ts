import { describe, expect, test } from 'vitest';
import { playAll } from './play.ts';
import { openRealm } from './realms.ts';
import { NotInAtlas } from './scout.ts';

/** Plays the cases of some subjects on the realm that the environment names, and makes a test of each. */
export async function playAndReport(subjects) {
  const only = new RegExp(process.env.CONFORMANCE_ONLY ?? '', 'i');
  const cases = Object.entries(subjects)
    .flatMap(([subject, plays]) =>
      Object.entries(plays).map(([title, play]) => ({ title: `${subject}: ${title}`, play })),
    )
    .filter(({ title }) => only.test(title));

  // The cases play side by side, so all are played first and then reported one by one.
  const realm = await openRealm(process.env);
  const failures = await playAll(realm, cases);

  describe(realm.name, () => {
    for (const [index, { title }] of cases.entries()) {
      test(title, ({ skip }) => {
        const failure = failures[index];
        // The generated world has something for every case, so there a lack is a fault.
        if (failure instanceof NotInAtlas && process.env.CONFORMANCE_ATLAS) skip(failure.message);
        if (failure) throw failure;
      });
    }
    // An emulator keeps its findings in its own logs.
    if (realm.violations)
      test('the referee found no fault but those that a case made on purpose', () => {
        expect(realm.violations.filter(({ rule }) => rule !== 'fast_pings')).toEqual([]);
      });
  });
}
