import { MovementReferee } from '../../harness/realm/referee/movement-referee.ts';
import { Solids } from '../../harness/realm/referee/solids.ts';
import { pointOf } from '../../src/atlas/space.ts';
import { Client } from '../../src/client/client.ts';
import { orders } from '../../src/client/orders.ts';
import { steer } from '../../src/client/steering.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { Navigation } from '../../wasm/navigation.ts';
import { Physics } from '../../wasm/physics.ts';

const guid = 1;

export const surroundingsOf = async (atlas) => ({
  atlas,
  physics: await Physics.load(atlas),
  navigation: await Navigation.load(atlas),
  solids: new Solids(atlas),
  mayPlan: () => true,
});

/** A client's mover in front of a referee, with no realm between them. */
export function moverRig(surroundings, { map = 0, ...start }, race = 1) {
  const client = new Client({ surroundings, traffic: {} });
  const { mover, view } = client;
  const sent = [];
  const breaches = [];
  const referee = new MovementReferee(surroundings.solids, { map, ...start }, 0, (rule) =>
    breaches.push({ rule, packets: sent.slice(-2) }),
  );
  client.send = (name, body) => {
    const movement = body.movement && { ...body.movement, position: pointOf(body.movement.position) };
    sent.push({ name, ...body, ...movement });
    if (name.endsWith('_ACK')) referee.ack(name, { ...body, movement }, client.nowMs);
    else if (name.startsWith('MSG_MOVE')) referee.move(name, movement, client.nowMs);
  };
  client.nowMs = 1000;
  client.state.handshake.character = view.self.guid = guid;
  view.units.add(view.self);
  view.map = map;
  view.fields[UnitField.bytes0] = race;
  mover.moveTo(start, 0);

  const run = (seconds, isDone = () => false) => {
    for (let ms = 0; ms < seconds * 1000 && !isDone(); ms += FRAME_MS) {
      steer(client);
      surroundings.physics.step();
      client.nowMs += FRAME_MS;
      mover.follow();
      referee.tick(client.nowMs);
    }
  };
  const finish = (lease) => {
    run(600, () => mover.endOf(lease));
    return mover.endOf(lease);
  };
  const tell = (name, message = {}) => orders[name](client, { guid, ...message }, name);
  return {
    client,
    mover,
    self: view.self,
    sent,
    breaches,
    run,
    tell,
    order: (name, order, message) => tell(name, { counter: referee.order(order, client.nowMs), ...message }),
    travel: (to, rangeYards = 0.5) => finish(mover.travel({ to, rangeYards, by: 'path' })),
    travelStraight: (...points) => finish(mover.travelStraight(points)),
    named: (name) => sent.filter((packet) => packet.name === name),
  };
}
