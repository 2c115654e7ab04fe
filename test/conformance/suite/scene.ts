import { distance, flatDistance } from '../../../src/atlas/space.ts';
import { select, startCast, startSwinging } from '../../../src/client/actions.ts';
import { readyAtMs } from '../../../src/client/spellbook.ts';
import { lifeOf, placeNow } from '../../../src/client/units.ts';
import { CastStatus } from '../../../src/protocol/constants/spells.ts';
import { Probe } from './probe.ts';

/** Logons are spread out, as a considerate client's are. */
const LOGON_GAP_MS = 150;
const JOURNEY_MS = 120_000;
const MAX_CASTS = 6;

/** What one case has to work with. Its functions may be taken apart from it. */
export class Scene {
  probes = [];
  #run;
  #accounts;

  constructor(run, director, accounts) {
    this.#run = run;
    this.#accounts = accounts;
    this.director = director;
    this.scout = run.scout;
    this.atlas = run.realm.atlas;
  }

  until = (what, test, withinMs = undefined) => this.#run.until(what, test, withinMs);
  wait = (ms) => this.#run.wait(ms);
  now = () => this.#run.realm.now();

  /** A client that has not connected yet, on a new account or on that of `twin`. */
  probe = async (twin = undefined) => {
    const number = twin?.number ?? ++this.#accounts.used;
    const probe = Object.assign(new Probe(this.#run, this.#run.realm.account(number), number), { number });
    this.probes.push(probe);
    if (!twin) await this.wait(number * LOGON_GAP_MS);
    return probe;
  };

  /** A new character in the world, with whatever level, further spells and place the case needs. */
  join = async (className, { level = 1, spells = [], at = undefined } = {}) => {
    const probe = await this.probe();
    await probe.begin(className);
    if (level > 1) {
      await this.director.setLevel(probe, level);
      await this.until(`level ${level}`, () => probe.self.level === level);
    }
    for (const { id } of spells.filter((spell) => !probe.view.spells.has(spell.id))) {
      await this.director.teach(probe, id);
      await this.until(`spell ${id} to be learnt`, () => probe.view.spells.has(id));
    }
    if (at) await this.put(probe, at);
    return probe;
  };

  /** An emulator sets a summoned character down beside the place, so it walks the last step. */
  put = async (probe, place) => {
    const tape = probe.listen();
    await this.director.teleport(probe, place);
    await tape.first('MSG_MOVE_TELEPORT_ACK', { guid: probe.guid });
    await this.wait(500);
    if (flatDistance(probe.self, place) > 0.3) await this.stepTo(probe, place);
  };

  #follow = async (probe, lease) => {
    const end = await this.until('the end of a route', () => probe.client.mover.endOf(lease), JOURNEY_MS);
    if (end !== 'arrived') throw new Error(`the route of ${probe.name} ended as ${end}`);
    await this.wait(300);
  };

  stepTo = (probe, point) => this.#follow(probe, probe.client.mover.travelStraight([point]));

  /** To a point or a unit, over the navmesh. */
  runTo = (probe, to, rangeYards = 0.5) =>
    this.#follow(probe, probe.client.mover.travel({ to, rangeYards, by: 'path' }));

  /** The creature that stands at a spawn, selected and faced. It waits for one that an earlier run killed. */
  meet = async (probe, { spawn }) => {
    const isThere = (unit) =>
      unit.entry === spawn.entry && unit.health > 0 && distance(placeNow(probe.client, unit), spawn) < 2;
    const respawnMs = 1000 * spawn.respawnSeconds[1] + 10_000;
    const unit = await this.until(
      `creature ${spawn.id}`,
      () => [...probe.view.units.values()].find(isThere),
      respawnMs,
    );
    select(probe.client, unit.guid);
    probe.client.mover.face(unit.guid);
    await this.wait(300);
    return unit;
  };

  /** Casts at once, and gives the server's verdict with a tape of all that follows. */
  tryCast = async (probe, spell, target = probe.self) => {
    const tape = probe.listen();
    startCast(probe.client, { spell: spell.id, target: target.guid });
    return { tape, ...(await tape.first('SMSG_CAST_RESULT', { spell: spell.id })) };
  };

  /** Casts as soon as the client thinks it may, and again if it is resisted. Gives the tape of the one that hit. */
  cast = async (probe, spell, target = probe.self) => {
    const { client } = probe;
    for (let casts = 0; casts < MAX_CASTS; casts++) {
      await this.until(
        `spell ${spell.id} to be ready`,
        () => readyAtMs(client, spell) <= client.nowMs,
        60_000,
      );
      if (target !== probe.self) client.mover.face(target.guid);
      const { tape, status, reason } = await this.tryCast(probe, spell, target);
      if (status !== CastStatus.ok)
        throw new Error(`spell ${spell.id} was refused with reason 0x${reason.toString(16)}`);
      if ((await tape.first('SMSG_SPELL_GO', { caster: probe.guid, spell: spell.id })).misses.length === 0)
        return tape;
    }
    throw new Error(`spell ${spell.id} missed ${MAX_CASTS} times`);
  };

  /** Runs up to a creature and swings until it is dead. */
  slay = async (probe, unit) => {
    const { mover } = probe.client;
    for (const endMs = this.now() + JOURNEY_MS; unit.health > 0; await this.wait(500)) {
      if (this.now() > endMs || lifeOf(probe.view) !== 'alive')
        throw new Error(`${probe.name} could not kill its prey`);
      if (distance(probe.self, placeNow(probe.client, unit)) > 4) await this.runTo(probe, unit.guid, 3);
      mover.face(unit.guid);
      // CMaNGOS ends combat a moment after a kill, and with it any swings that have begun since.
      if (unit.health > 0 && probe.view.swingingAt !== unit.guid) startSwinging(probe.client, unit.guid);
    }
  };
}
