import { Navigation } from '../../../wasm/navigation.ts';
import { Physics } from '../../../wasm/physics.ts';
import { Run } from './run.ts';
import { Scene } from './scene.ts';
import { Scout } from './scout.ts';

const TRACED_PACKETS = 14;
const CHATTER = /UPDATE_OBJECT|MOVE_(HEARTBEAT|START|STOP|SET_FACING)|MONSTER_MOVE|DESTROY_OBJECT/;

/** The last packets that concerned a client itself. */
function traceOf({ name, guid, heard, handshake }) {
  const lines = heard
    .filter((message) => !CHATTER.test(message.packet))
    .filter(({ caster, attacker, victim, target, guid: subject }) => {
      const parties = [caster, attacker, victim, target, subject].filter((party) => party !== undefined);
      return parties.length === 0 || parties.includes(guid);
    })
    .slice(-TRACED_PACKETS)
    .map(
      ({ atMs, packet, ...fields }) =>
        `  ${(atMs / 1000).toFixed(2)} ${packet} ${JSON.stringify(fields).slice(0, 170)}`,
    );
  return [`${name} (guid ${guid}, link: ${handshake.closedBy ?? 'open'}) last heard:`, ...lines].join('\n');
}

async function playOne(scene, play) {
  try {
    await play(scene);
    const [fault] = scene.probes.flatMap(({ faults }) => faults);
    return fault && new Error(fault);
  } catch (error) {
    error.message = [
      error.message,
      ...scene.probes.flatMap((probe) => [...probe.faults, traceOf(probe)]),
    ].join('\n');
    return error;
  } finally {
    await Promise.all(scene.probes.map((probe) => probe.leave()));
  }
}

/** Plays the cases side by side, each on accounts of its own, and gives each one's failure or undefined. */
export async function playAll(realm, cases) {
  const navigation = await Navigation.load(realm.atlas);
  const physics = await Physics.load(realm.atlas);
  const run = new Run(realm, navigation, physics, new Scout(realm.atlas, navigation, physics));
  const director = realm.hireDirector(run);
  const accounts = { used: 0 };
  let isOver = false;
  const played = Promise.all(
    cases.map(({ play }) => playOne(new Scene(run, director, accounts), play)),
  ).finally(async () => {
    await director.dismiss();
    isOver = true;
  });
  await realm.runUntil(
    () => isOver,
    () => run.frame(),
  );
  return played;
}
