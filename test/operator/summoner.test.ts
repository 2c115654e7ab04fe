import { expect, test } from 'vitest';
import { summoner } from '../../src/operator/summoner.ts';
import { company, LEADER, MAGE } from '../commands/company.ts';
import { soapConsole } from './consoles.ts';

test('summon has the console send a bot to the named place nearest its master, once, and only if that is nearer', async () => {
  const heard = [];
  const execute = (command) => heard.push(command) && { ok: true, text: '' };
  const spot = { id: 77, name: 'Yonder' };
  const party = await company({ bots: [MAGE], alter: () => ({ teleports: [spot] }) });
  const far = party.at.camps.find((camp) => party.yardsFrom(camp) > 150);
  Object.assign(party.atlas.table('teleports')[0], far, { id: 77, name: 'Yonder' });
  const options = {
    console: await soapConsole({ execute }),
    mindOf: party.mind,
    onNotice() {},
    findingMs: 0,
  };
  await summoner(options)('Moira', LEADER);
  expect(heard).toEqual([]);

  party.stage.teleport(LEADER, far);
  await party.wait(6);
  const summon = summoner(options);
  await summon('Moira', LEADER);
  await summon('Moira', LEADER);
  expect(heard).toEqual(['tele name Moira 77']);
});
