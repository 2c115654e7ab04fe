import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeAtlas } from '../../src/atlas/atlas.ts';
import { checkSlots } from '../../src/operator/doctor/check-console.ts';
import { examine } from '../../src/operator/doctor/doctor.ts';
import { realmRoster } from '../../src/operator/realm-roster.ts';
import { worldSource } from '../support/worlds.ts';
import { ownRealm } from './own-realm.ts';

async function realmWithBots(options, bots = 1) {
  const own = await ownRealm(options);
  await own.makeAccounts(bots);
  return own;
}

async function doctor({ settings, openVisits }) {
  const lines = [];
  for await (const { status, check, text, remedy } of examine(settings, openVisits)) {
    lines.push(`${status} ${check}: ${text}${remedy ? ` -> ${remedy}` : ''}`);
  }
  return lines;
}

const faultsOf = async (own) => (await doctor(own)).filter((line) => /^(fail|warn)/.test(line));

async function useAtlas({ settings }, alter) {
  const world = await worldSource();
  alter(world);
  settings.atlas = join(settings.data, 'other.atlas');
  await writeAtlas(settings.atlas, world);
}

test('a sound realm passes every check', async () => {
  const lines = await doctor(await realmWithBots({}, 2));
  expect(lines.map((line) => line.split(':')[0])).toEqual(
    ['atlas', 'profiles', 'console', 'slots', 'accounts', 'logon', 'world', 'match', 'warden'].map(
      (check) => `ok ${check}`,
    ),
  );
});

test('a wrong password is tried once, however often doctor is run, and again when it has changed', async () => {
  const own = await ownRealm({ accounts: { MINE: 'RIGHT' } });
  own.settings.accounts = [
    { account: 'mine', password: 'hunter2' },
    { account: 'absent', password: 'x' },
  ];
  for (let run = 0; run < 3; run++) {
    expect((await faultsOf(own)).sort()).toEqual([
      expect.stringMatching(/^fail logon: absent: no such account/),
      expect.stringMatching(/^fail logon: mine: the password was refused/),
    ]);
  }
  expect(own.wire.proofs).toBe(1);
  own.settings.accounts = [{ account: 'mine', password: 'right' }];
  expect(await faultsOf(own)).toEqual([]);
});

test.each([
  [
    'a version check',
    { tamper: (bytes) => (bytes[0] === 1 ? Uint8Array.of(1, 9) : bytes) },
    /^fail logon.*StrictVersionCheck = 0/,
  ],
  ['a ban', { tamper: () => Uint8Array.of(0, 0, 3) }, /^fail logon: BOT1: .*unban/],
  ['a logon server that is down', { reaches: () => false }, /^fail logon.*127.0.0.1:3724.*RealmServerPort/],
  [
    'a world address that leads nowhere',
    { reaches: ({ port }) => port === 3724 },
    /^fail world.*127.0.0.1:\d+.*realmlist/,
  ],
])('%s is named with its remedy', async (_, wire, fault) => {
  const own = await realmWithBots();
  Object.assign(own.wire, wire);
  expect(await faultsOf(own)).toEqual([expect.stringMatching(fault)]);
});

test.each([
  ['vMaNGOS', /^fail warden.*-> set Warden.WinEnabled = 0 and Warden.OSXEnabled = 0 in mangosd.conf$/],
  ['CMaNGOS', /^fail warden.*-> set Warden.Enable = 0 in anticheat.conf$/],
])("Warden on %s is answered with that emulator's setting", async (emulator, fault) => {
  const own = await realmWithBots({ emulator });
  own.town.onArrival = (player) => player.send('SMSG_WARDEN_DATA', { encrypted: new Uint8Array(37) });
  expect(await faultsOf(own)).toEqual([expect.stringMatching(fault)]);
});

test('a full realm is named', async () => {
  const own = await realmWithBots({ playerLimit: 1, accounts: { HUMAN: 'X' } });
  const human = { account: 'HUMAN', password: 'X', name: 'Human', race: 'human', class: 'mage' };
  const faults = await own.run(({ visits }) =>
    visits.as(human, async (visit) => {
      await visit.join(await visit.logOn(), 5000);
      return faultsOf(own);
    }),
  );
  expect(faults).toEqual([
    expect.stringMatching(/^fail slots.*PlayerLimit = 11 or more/),
    expect.stringMatching(/^fail world: the realm is full.*raise PlayerLimit/),
  ]);
});

test.each([
  [90, 100, { limit: 100 }, 'ok', undefined],
  [100, 100, { limit: 100 }, 'fail', 'PlayerLimit = 110'],
  [100, 100, undefined, 'fail', 'PlayerLimit = 110'],
  [100, 100, { limit: 500 }, 'fail', 'playerLimit: 500'],
  [100, 500, { limit: 100 }, 'fail', 'PlayerLimit = 110'],
  [900, 0, { limit: 0 }, 'ok', undefined],
  [1, 100, { limit: 0, staffOnly: true }, 'fail', 'PlayerLimit = 11'],
])('%i bots under playerLimit %i and the realm %j: %s', (bots, playerLimit, limits, status, remedy) => {
  expect(checkSlots(bots, { playerLimit, freeSlots: 10 }, limits)).toMatchObject({
    status,
    remedy: remedy && expect.stringContaining(remedy),
  });
});

const rename =
  (table) =>
  ({ content }) => {
    for (const row of content[table]) row.name = `Other ${row.name}`;
  };

test.each([
  ['creatures', rename('creatures'), /creature \d+ is "Other /],
  ['items', rename('items'), /item \d+ is "Other /],
  ['spawns', ({ content }) => content.creatureSpawns.splice(0), /has no spawn of creature/],
  [
    'ground',
    ({ tiles }) => {
      tiles[0].ground.terrain.base -= 40;
    },
    /has no ground at/,
  ],
])('an atlas with other %s is spotted, and moves nobody', async (_, alter, words) => {
  const own = await realmWithBots();
  await useAtlas(own, alter);
  const [fault, ...others] = await faultsOf(own);
  expect(fault).toMatch(/^fail match: the atlas is not of this realm/);
  expect(fault).toMatch(words);
  expect([others, own.realm.violations]).toEqual([[], []]);
});

test('a damaged tile is named', async () => {
  const own = await realmWithBots();
  await useAtlas(own, () => {});
  const bytes = readFileSync(own.settings.atlas);
  writeFileSync(own.settings.atlas, bytes.fill(0, 100, 200));
  expect(await faultsOf(own)).toEqual([
    expect.stringMatching(/^fail atlas: .*damaged in ground.*botsys import/),
  ]);
});

test('without an atlas, the console and the logon server are still checked', async () => {
  const own = await ownRealm();
  own.settings.atlas = join(own.settings.data, 'absent.atlas');
  expect((await doctor(own)).map((line) => line.split(':')[0])).toEqual([
    'fail atlas',
    'ok console',
    'ok slots',
    'warn accounts',
    'ok logon',
  ]);
});

test('no bot is thrown out while start is running', async () => {
  const own = await realmWithBots();
  writeFileSync(join(own.settings.data, 'start.pid'), `${process.ppid}`);
  expect(await faultsOf(own)).toEqual([
    expect.stringMatching(/^warn world: not entered, since botsys start is running/),
  ]);
  expect(own.town.players.has(realmRoster(own.settings, own.atlas)[0].name)).toBe(false);
});
