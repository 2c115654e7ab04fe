import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Fleet } from '../../actors/fleet.ts';
import { operatorsVenue } from '../../src/cli/running/operators-venue.ts';
import { Register } from '../../src/cli/running/register.ts';
import { MadeAccounts } from '../../src/operator/made-accounts.ts';
import { realmRoster } from '../../src/operator/realm-roster.ts';
import { remoteConsole, soapConsole } from './consoles.ts';
import { ownRealm } from './own-realm.ts';

const namesOn = ({ realm }) =>
  realm
    .books()
    .map(({ name }) => name)
    .sort();
const rosterOf = ({ settings, atlas }) => realmRoster(settings, atlas);

test.each([soapConsole, remoteConsole])(
  'accounts and characters are made, and only the missing ones again (%#)',
  async (openConsole) => {
    const own = await ownRealm({ openConsole });
    expect((await own.makeAccounts(2)).created).toEqual(['BOT1', 'BOT2']);
    const before = rosterOf(own);
    const { proofs } = own.wire;
    expect(await own.makeAccounts(2)).toMatchObject({ created: [], existing: ['BOT1', 'BOT2'] });
    expect(own.wire.proofs).toBe(proofs);
    expect((await own.makeAccounts(3)).created).toEqual(['BOT3']);

    const roster = rosterOf(own);
    expect(roster.slice(0, 2)).toEqual(before);
    expect(new Map(roster.map(({ account, password }) => [account, password]))).toEqual(own.passwords);
    expect(namesOn(own)).toEqual(roster.map(({ name }) => name).sort());
    expect(own.typed).toHaveLength(3);
    for (const password of own.passwords.values()) expect(password).toMatch(/^[A-Z2-9]{16}$/);
    expect(new Set(own.passwords.values()).size).toBe(3);
    const folder = join(own.settings.data, 'accounts');
    expect([folder, join(folder, 'BOT1.json')].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);
  },
);

test('the password is on the disk before the account is made, so a run that breaks off can be finished', async () => {
  const own = await ownRealm();
  const create = own.actions['account create'];
  own.actions['account create'] = (account, password) => {
    expect(new MadeAccounts(own.settings.data).find(account).password).toBe(password);
    own.wire.reaches = () => false;
    return create(account, password);
  };
  await expect(own.makeAccounts(1)).rejects.toThrow('no answer from the logon server');
  own.wire.reaches = () => true;
  expect((await own.makeAccounts(1)).existing).toEqual(['BOT1']);
  expect(namesOn(own)).toEqual([rosterOf(own)[0].name]);
});

test("somebody else's account is passed over, with no password tried on it", async () => {
  const own = await ownRealm({ accounts: { BOT1: 'THEIRS' } });
  expect(await own.makeAccounts(1)).toMatchObject({ created: ['BOT2'], skipped: ['BOT1'] });
  expect([own.passwords.get('BOT1'), own.wire.proofs]).toEqual(['THEIRS', 1]);

  own.settings.accounts = [{ account: 'bot1' }];
  await expect(own.makeAccounts(1)).rejects.toThrow('bot1 exists, and botsys did not make it');
});

test('without a console the commands are printed, and an account that another takes meanwhile is given up', async () => {
  const own = await ownRealm();
  own.settings.console = undefined;
  const { commands } = await own.makeAccounts(2);
  expect((await own.makeAccounts(2)).commands).toEqual(commands);
  own.passwords.set('BOT1', 'THEIRS').set(...commands[1].split(' ').slice(2));
  expect(await own.makeAccounts(2)).toEqual({
    created: [],
    existing: ['BOT2'],
    skipped: ['BOT1'],
    commands: [expect.stringMatching(/^account create BOT3 \w{16}$/)],
  });
  await own.makeAccounts(2);
  expect(own.wire.proofs).toBe(2);
  expect(rosterOf(own).map(({ account }) => account)).toEqual(['BOT2', 'BOT3']);
});

test('a name that is taken gives way to another, unless the config asks for it', async () => {
  const first = await ownRealm();
  await first.makeAccounts(1);
  const [{ name }] = rosterOf(first);

  const own = await ownRealm();
  own.settings.accounts = [{ account: 'early', name, class: 'priest' }];
  await own.makeAccounts(1);
  await own.makeAccounts(2);
  const [early, renamed] = rosterOf(own);
  expect(early).toMatchObject({ name, class: 'priest' });
  expect(namesOn(own)).toEqual([name, renamed.name].sort());

  own.settings.accounts = [{ account: 'late', name }];
  await expect(own.makeAccounts(1)).rejects.toThrow(
    `LATE: cannot create ${name}: another account has that name`,
  );
});

test('a console that makes no account is reported without the password', async () => {
  const own = await ownRealm({ execute: (text) => ({ ok: true, text }) });
  await expect(own.makeAccounts(1)).rejects.toThrow(
    'has no BOT1, and the console said "account create BOT1 ...',
  );
});

test('a banned bot is still there, and a banned newcomer is named', async () => {
  const own = await ownRealm({ accounts: { BOT2: 'THEIRS' } });
  await own.makeAccounts(1);
  own.wire.tamper = () => Uint8Array.of(0, 0, 12);
  expect((await own.makeAccounts(1)).existing).toEqual(['BOT1']);
  await expect(own.makeAccounts(2)).rejects.toThrow('BOT2: the account is suspended');
});

test('the roster says what it lacks', async () => {
  const own = await ownRealm();
  expect(() => rosterOf(own)).toThrow('no accounts yet; run botsys accounts');
  own.settings.accounts = [{ account: 'mine', password: 'x' }, { account: 'healer' }];
  expect(() => rosterOf(own)).toThrow('healer has no password');
  await own.makeAccounts(2);
  expect(readdirSync(join(own.settings.data, 'accounts'))).toEqual(['HEALER.json']);
  expect(() => realmRoster({ ...own.settings, botsAskedFor: 3 }, own.atlas)).toThrow(
    'run botsys accounts --bots 3',
  );
  writeFileSync(join(own.settings.data, 'accounts/HEALER.json'), '{"password": hunter2');
  expect(() => rosterOf(own)).toThrow(/^\S+HEALER.json is damaged; [\w ,]+$/);
});

test('spawning makes only the accounts that are lacking, of the class that is wanted', async () => {
  const own = await ownRealm();
  await own.makeAccounts(2);
  const { atlas } = own;
  const settings = { ...own.settings, profiles: [], botsAskedFor: 1 };
  const visiting = (_settings, _atlas, work) => own.run(({ visits }) => work(visits));
  const venue = operatorsVenue(settings, own.realm.address, atlas, new Register(() => new Map()), visiting);
  const roster = await venue.rosterFor(settings);
  const fleet = await Fleet.create({ ...venue.options, atlas, roster, seed: 1, secretsFor: () => {} });
  const traits = { class: rosterOf(own)[1].class };
  const spawning = await venue.recruit({ count: 2, traits, settings, fleet, onAccountMade: () => {} });
  fleet.stop();
  expect(spawning).toMatchObject({
    accountsMade: 1,
    entries: [
      { account: 'BOT2', ...traits },
      { account: 'BOT3', password: own.passwords.get('BOT3'), ...traits },
    ],
  });
  expect(namesOn(own)).toEqual([...roster, ...spawning.entries].map(({ name }) => name).sort());
});
