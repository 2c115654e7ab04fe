import { describe, expect, test } from 'vitest';
import { characters } from './cases/characters.ts';
import { chat } from './cases/chat.ts';
import { creatures } from './cases/creatures.ts';
import { death } from './cases/death.ts';
import { items } from './cases/items.ts';
import { logon } from './cases/logon.ts';
import { logout } from './cases/logout.ts';
import { melee } from './cases/melee.ts';
import { movement } from './cases/movement.ts';
import { queries } from './cases/queries.ts';
import { rewards } from './cases/rewards.ts';
import { spellEffects } from './cases/spell-effects.ts';
import { spells } from './cases/spells.ts';
import { playAll } from './suite/play.ts';
import { openRealm } from './suite/realms.ts';
import { NotInAtlas } from './suite/scout.ts';

const SUBJECTS = {
  logon,
  characters,
  movement,
  chat,
  queries,
  melee,
  rewards,
  creatures,
  items,
  spells,
  spellEffects,
  death,
  logout,
};
const only = new RegExp(process.env.CONFORMANCE_ONLY ?? '', 'i');
const cases = Object.entries(SUBJECTS)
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
