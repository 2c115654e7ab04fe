import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { acceptTrade, proposeTrade } from '../../src/client/trade.ts';
import { say } from '../../src/decision/commands/speech.ts';
import { replay } from '../../src/index.ts';
import { ChatType } from '../../src/protocol/constants/chat.ts';
import { labelOf, Recorder } from '../../src/recording/recorder.ts';
import { scratchFolder } from '../cli/botsys.ts';
import { wholeWorld } from '../support/worlds.ts';
import { GOLD, itemThat, SEED } from '../upkeep/town.ts';
import { company, HEALER, LEADER, link, MAGE, TANK } from './company.ts';

const grey = itemThat(({ quality, sellCopper }) => quality === 0 && sellCopper);
const humans = [{ name: LEADER }, { name: 'Otto' }];

describe('who is obeyed', () => {
  test('T4 a stranger, a mere member and a bot are not obeyed, answered or given anything', async () => {
    const party = await company({
      seed: SEED,
      bots: [{ ...TANK, copper: GOLD }, HEALER],
      humans,
      realm: { masters: ['Pia'] },
    });
    const { stage } = party;
    stage.give('Brann', grey.id);
    async function beset() {
      proposeTrade(party.human('Otto').client, stage.guidOf('Brann'));
      for (const text of ['stay', `destroy ${link(grey)}`, '1g', 'say .server shutdown 1', 'help', 'leave'])
        await party.whisper('Brann', text, { by: 'Otto' });
      acceptTrade(party.human('Otto').client);
      await party.wait(3);
    }
    await beset();
    await party.take('uninvite', { target: 'Otto' });
    await beset();
    await party.take('give-lead', { to: 'Pia' });
    say(party.mind('Pia'), { text: `destroy ${link(grey)}\\\\group`, to: 'Brann' });
    await party.wait(5);
    expect(party.said('Pia')).toHaveLength(1);
    expect([party.said('Brann'), party.count('Brann', grey), party.book('Brann').copper]).toEqual([
      [],
      1,
      GOLD,
    ]);
    expect(party.mind('Brann').memory.orders).toBeUndefined();
  });

  test("a character of the operator's own parts with goods only for a named master, in raid chat too", async () => {
    const party = await company({ seed: SEED, bots: [TANK, MAGE], humans, realm: { masters: ['Otto'] } });
    party.mind('Brann').memory.allegiance.isOwn = true;
    party.stage.give('Brann', grey.id);
    proposeTrade(party.human().client, party.stage.guidOf('Brann'));
    await party.wait(2);
    for (const text of ['destroy x', 's *', 'b x', 'bank', 'drop x', 'u x', 'ue x', 'home', '5c', link(grey)])
      expect(await party.whisper('Brann', text), text).toEqual([
        expect.stringMatching(/^I do that only for/),
      ]);
    party.human().client.send('CMSG_CANCEL_TRADE', {});
    party.human().client.send('CMSG_GROUP_RAID_CONVERT', {});
    await party.wait(1);
    await party.tell('@tank stay', { type: ChatType.raidLeader });
    expect(party.said('Brann').at(-1)).toBe('Staying');
    await party.tell(`destroy ${link(grey)}`, { by: 'Otto', type: ChatType.raid, seconds: 3 });
    expect(party.count('Brann', grey)).toBe(0);
  });

  test('give leader', async () => {
    const party = await company({ seed: SEED, bots: [MAGE], grouped: false, realm: { masters: [LEADER] } });
    expect(await party.whisper('Moira', 'give leader')).toEqual([expect.stringMatching(/^I do not lead/)]);
    party.stage.group(['Moira', LEADER]);
    expect(await party.whisper('Moira', 'give leader')).toEqual(['You lead.']);
    expect(party.did(LEADER, 'tookLead')).toHaveLength(1);
  });

  test('a named master is followed outside a group, found out of sight, and helped', async () => {
    const teleports = [];
    const realm = { masters: [LEADER], onTeleport: (...names) => teleports.push(names) };
    const party = await company({ seed: SEED, bots: [MAGE], grouped: false, realm });
    const far = party.at.camps.find((camp) => party.yardsFrom(camp) > 150);
    party.stage.teleport(LEADER, far);
    await party.wait(2);
    await party.whisper('Moira', 'summon', { until: () => party.areWithin(6), seconds: 400 });
    expect(teleports).toEqual([['Moira', LEADER]]);
    const entry = party.atlas
      .table('creatures')
      .find(({ level, npcFlags }) => level[0] === 20 && !npcFlags).id;
    const foe = party.stage.spawn(entry, party.beside(far, 0, 10));
    party.stage.setOn(foe, LEADER);
    expect(await party.wait(10, () => party.did('Moira', 'cast').some(({ target }) => target === foe))).toBe(
      true,
    );
  });

  test('a recording holds the masters, so that their orders replay with no config', async () => {
    const file = join(scratchFolder(), 'run.rec');
    const world = await wholeWorld();
    const recorder = new Recorder({
      atlas: labelOf(world, { worldSeed: 1, bots: 1 }),
      file,
      onNotice() {},
    });
    const party = await company({
      world,
      level: 1,
      bots: [MAGE],
      grouped: false,
      realm: { masters: [LEADER], recorder },
    });
    expect(await party.whisper('Moira', 'formation far\\\\follow', { seconds: 5 })).toHaveLength(2);
    party.simulation.close();
    await recorder.close();
    expect(await replay(file)).toMatchObject({ identical: true, changes: [] });
  });

  test('!group brings anybody a party, and is answered at a bounded rate', async () => {
    const bots = [TANK, HEALER, MAGE].map((bot) => ({ ...bot, activity: { type: 'auto' } }));
    const party = await company({ seed: SEED, level: 8, bots, grouped: false });
    party.stage.teleport(
      LEADER,
      party.at.camps.find((camp) => party.yardsFrom(camp) > 150),
    );
    await party.wait(2);
    expect(await party.whisper('Moira', '!group bard', { seconds: 3 })).toEqual([
      expect.stringMatching(/^Name up to 4/),
    ]);
    await party.whisper('Moira', '!GROUP tank, healer');
    await party.take('accept', {}, 30);
    await party.wait(20, () => party.stage.groupOf(LEADER).length === 3);
    expect(party.stage.groupOf(LEADER).sort()).toEqual(['Brann', LEADER, 'Pia']);
    party.afresh();
    for (let i = 0; i < 20; i++) await party.whisper('Moira', '!run nowhere', { seconds: 1 });
    expect(party.said('Moira').length).toBeGreaterThan(0);
    expect(party.said('Moira').length).toBeLessThanOrEqual(5);
  });
});
