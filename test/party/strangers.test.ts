import { describe, expect, test } from 'vitest';
import { InjectedFault } from '../../harness/sim/faults/faults.ts';
import { acceptTrade, proposeTrade } from '../../src/client/trade.ts';
import { PlayerField } from '../../src/protocol/update-fields.ts';
import { company, HEALER, LEADER, link, MAGE, TANK } from '../commands/company.ts';
import { GOLD, itemThat, SEED } from '../upkeep/town.ts';

const AUTO = { type: 'auto' };
const underAuto = (...bots) => bots.map((bot) => ({ ...bot, activity: AUTO }));
const apart = (bots, more) => company({ seed: SEED, level: 8, bots, grouped: false, ...more });
const fleetOf = ({ simulation }) => simulation.fleet;
const activityOf = (party, name) => fleetOf(party).bots.get(name.toLowerCase()).summary().activity;

describe('whoever picks up bots that are under auto', () => {
  const grey = itemThat(({ quality, sellCopper }) => quality === 0 && sellCopper);

  test.each([
    ['gets none of their money or goods, and cannot log them out', [], 0],
    ['gets all that if the config names it', [LEADER], 1],
  ])('%s', async (_, masters, obeyed) => {
    const party = await company({
      seed: SEED,
      bots: underAuto({ ...TANK, copper: GOLD }),
      realm: { masters },
    });
    party.stage.give('Brann', grey.id);
    proposeTrade(party.human().client, party.stage.guidOf('Brann'));
    await party.wait(3);
    await party.whisper('Brann', '1g');
    acceptTrade(party.human().client);
    await party.wait(3);
    party.human().client.send('CMSG_CANCEL_TRADE', {});
    await party.whisper('Brann', `destroy ${link(grey)}`, { seconds: 3 });
    expect([party.book('Brann').copper, party.count('Brann', grey)]).toEqual([
      GOLD * (1 - obeyed),
      1 - obeyed,
    ]);
    await party.whisper('Brann', 'logout', { seconds: 30 });
    expect([party.stage.groupOf(LEADER), party.mind('Brann').client.view.inWorld]).toEqual([[], !obeyed]);
  });

  test('cannot put words in their guild chat', async () => {
    const party = await company({ seed: SEED, bots: underAuto(TANK) });
    party.mind('Brann').client.view.fields[PlayerField.guild] = 1;
    expect(await party.whisper('Brann', '#g co +rude')).toContain('I have no strategy rude.');
  });

  test('gets nine of them, and no more', async () => {
    const bots = underAuto(...Array.from('abcdefghij', (letter) => ({ ...TANK, name: `Bot${letter}` })));
    const party = await apart(bots);
    for (const [index, { name }] of bots.entries()) {
      await party.take('invite', { target: name });
      if (index === 0) party.human().client.send('CMSG_GROUP_RAID_CONVERT', {});
    }
    await party.wait(5);
    expect(party.stage.groupOf(LEADER)).toHaveLength(10);
    expect(party.did('Botj', 'declined')).toHaveLength(1);
  });
});

describe('!group', () => {
  test('may be asked again as soon as its invitation is declined', async () => {
    const party = await apart(underAuto(TANK, HEALER));
    await party.whisper('Pia', '!group tank');
    expect(await party.whisper('Pia', '!group tank')).toEqual([
      expect.stringMatching(/^Brann will be with you/),
    ]);
    await party.take('decline', {}, 10);
    await party.wait(3);
    await party.whisper('Pia', '!group tank');
    await party.take('accept', {}, 20);
    await party.wait(5);
    expect(party.stage.groupOf(LEADER)).toEqual([LEADER, 'Brann']);
  });

  test('from one who leads a group already brings bots for it to invite, and frees the rest', async () => {
    const party = await apart(underAuto(TANK, HEALER, MAGE), {
      humans: [{ name: LEADER }, { name: 'Otto' }],
    });
    party.stage.group([LEADER, 'Otto']);
    await party.whisper('Pia', '!group', { seconds: 4 });
    for (const target of ['Brann', 'Pia']) await party.take('invite', { target });
    await party.wait(5);
    expect(party.stage.groupOf(LEADER)).toEqual([LEADER, 'Otto', 'Brann', 'Pia']);
    expect(await party.wait(250, () => !fleetOf(party).parties.holds('moira'))).toBe(true);
    expect(party.stage.groupOf(LEADER)).toHaveLength(4);
  });

  test('is answered for one who has handed on the lead of its last party and left', async () => {
    const party = await apart(underAuto(TANK, HEALER), { humans: [{ name: LEADER }, { name: 'Otto' }] });
    party.stage.group([LEADER, 'Otto', 'Brann']);
    await party.wait(3);
    await party.take('give-lead', { to: 'Otto' });
    await party.take('leave');
    await party.wait(5);
    expect(await party.whisper('Pia', '!group healer')).toEqual([
      expect.stringMatching(/^On the way to you: Pia/),
    ]);
  });

  test('is not answered in a drain', async () => {
    const party = await apart(underAuto(TANK, HEALER));
    fleetOf(party).drain('a test', 60_000);
    await party.whisper('Pia', '!group tank', { seconds: 3 });
    expect(fleetOf(party).parties.all.size).toBe(0);
  });
});

test('a bot that attends a named master outside a group gives up on one who is gone, and fights again', async () => {
  const party = await apart([TANK], { realm: { masters: [LEADER] } });
  await party.whisper('Brann', 'flee', { seconds: 3 });
  await party.take('log-out');
  await party.wait(25 * 60);
  expect(activityOf(party, 'Brann')).toBe('follow');
  await party.wait(6 * 60);
  expect([activityOf(party, 'Brann'), party.mind('Brann').memory.orders]).toEqual(['idle', undefined]);
});

describe('a fault', () => {
  const fail = () => {
    throw new InjectedFault('a planted fault');
  };
  const crashesIn = ({ notices }) =>
    notices.filter(({ incident }) => incident === 'crash').map(({ bot }) => bot);

  test('in granting a request is the crash of the bot that was asked', async () => {
    const party = await apart(underAuto(TANK, HEALER));
    fleetOf(party).parties.recruiter.answer = fail;
    await party.whisper('Pia', '!group');
    expect(crashesIn(party)).toEqual(['Pia']);
  });

  test('in matching or adopting is the crash of that bot', async () => {
    const party = await apart([{ ...TANK, activity: { type: 'dungeon' } }, HEALER]);
    fleetOf(party).parties.matchmaker.wishOf = fail;
    party.stage.group([LEADER, 'Pia']);
    await party.wait(7);
    expect(new Set(crashesIn(party))).toEqual(new Set(['Brann', 'Pia']));
  });

  test('that a party keeps making ends it, and parks nobody', async () => {
    const party = await company({ seed: SEED, bots: underAuto(TANK, HEALER) });
    fleetOf(party).parties.of('Pia').look = fail;
    await party.wait(60);
    expect(crashesIn(party)).toHaveLength(3);
    expect(party.names.map((name) => party.mind(name).client.view.inWorld)).toEqual([true, true]);
    expect(fleetOf(party).parties.all.size).toBe(0);
  });
});

test('a party whose bots are all kept out ends', async () => {
  const party = await company({ seed: SEED, bots: underAuto(TANK) });
  fleetOf(party).loader.pause();
  party.stage.disconnect('Brann');
  await party.wait(31 * 60);
  expect(fleetOf(party).parties.of(LEADER)).toBeUndefined();
});
