import { expect, test } from 'vitest';
import { decode } from '../../../src/protocol/codec/message.ts';
import { MemberStatus } from '../../../src/protocol/constants/group.ts';
import { capturedPackets } from '../../protocol/captured-packets.ts';
import { hasEmulatorFiles } from '../../support/emulator-files.ts';
import { openCompany } from './company.ts';

const OF_GROUPS = /GROUP|PARTY_COMMAND|LOOT_METHOD|MSG_RAID/;

/** The captured characters were flagged for PvP; and vMaNGOS follows each roster with a list of the marks. */
function gist(packets) {
  return packets
    .filter(({ name, message }) => OF_GROUPS.test(name) && !message.complete)
    .map(({ name, message }) => {
      const members = message.members?.map((each) => ({ ...each, status: each.status & ~MemberStatus.pvp }));
      return [name, message.leader === 0 ? 'in no group' : { ...message, members }];
    });
}

test.skipIf(!hasEmulatorFiles).each(['cmangos', 'vmangos'])(
  'from invitation to parting, the realm answers the captured packets as %s did',
  async (server) => {
    const { arena, players } = await openCompany(2, { grouped: 0 });
    const clients = { A: players[0], B: players[1] };
    const packets = capturedPackets(server).filter(
      ({ file, name }) => /^(15|29)-/.test(file) && OF_GROUPS.test(name),
    );
    for (const { client, dir, opcode, body } of packets) {
      if (dir === 'C') clients[client].sendPacket({ opcode, body });
      arena.run(50);
    }
    for (const [letter, client] of Object.entries(clients)) {
      const captured = packets
        .filter((packet) => packet.client === letter && packet.dir === 'S')
        .map(({ name, type, body }) => ({ name, message: decode(type.codec, body).message }));
      expect(captured.length).toBeGreaterThan(8);
      expect(gist(client.heard)).toEqual(gist(captured));
    }
  },
);
