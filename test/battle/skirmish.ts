import { Breeder } from '../../harness/world/dungeon/denizens/breeds.ts';
import { idsAt } from '../../harness/world/dungeon/denizens/ids.ts';
import { distance } from '../../src/atlas/space.ts';
import { setMark } from '../../src/client/group-actions.ts';
import { seededRandom } from '../../src/runtime/random.ts';
import { scenario } from '../support/scenario.ts';

const LEVEL = 25;

export const member = (name, className, spec, more = {}) => ({
  name,
  class: className,
  spec,
  level: LEVEL + 1,
  kit: 'usual',
  race: { druid: 'night-elf', hunter: 'dwarf' }[className] ?? 'human',
  ...more,
});
export const tank = member('Tank', 'warrior', 'protection');
export const priest = member('Priest', 'priest', 'holy');
export const rogue = member('Rogue', 'rogue', 'combat');
export const hunter = member('Hunter', 'hunter', 'marksmanship');

/** The kinds of creature that dungeons have, with a boss for each art. */
const breeder = new Breeder(LEVEL, seededRandom(1), idsAt(LEVEL));
export const Kind = Object.fromEntries([
  ...['elemental', 'fighter', 'caster', 'healer', 'lackey'].map((role) => [role, breeder.entryOf(role)]),
  ...['ground', 'cleave', 'adds', 'heal', 'fear', 'knockBack', 'enrage'].map((art) => [
    art,
    breeder.boss([art], 0),
  ]),
]);
export const spellOf = (kind) => breeder.rows.creatures.find(({ id }) => id === kind).spells[0];

/** Bosses that outlast a test, and hit too softly to kill anybody. */
export function lasting(rows) {
  for (const boss of rows.creatures.filter(({ immuneMechanics }) => immuneMechanics))
    Object.assign(boss, { health: [20_000, 20_000], damage: [20, 20] });
}

export const withDenizens = (change) => (atlas) => {
  const rows = structuredClone(breeder.rows);
  change?.(rows);
  const bosses = rows.creatures.filter(({ immuneMechanics }) => immuneMechanics).map(({ id }) => id);
  const tables = Object.entries(rows).map(([name, more]) => [name, [...atlas.table(name), ...more]]);
  return { ...Object.fromEntries(tables), instances: [{ id: 389, players: 5, entrances: [], bosses }] };
};

/** A group of idle bots in an empty zone, where dungeon creatures can be set on them. `change` edits their rows. */
export async function skirmish(seed, [first, ...others], { change, encounters, ...more } = {}) {
  const play = await scenario({
    seed,
    grouped: true,
    alter: withDenizens(change),
    encounters,
    others,
    ...first,
    ...more,
  });
  const { stage } = play;
  await play.run(1);
  const by = (name, kind) => play.deeds(kind).filter(({ bot }) => bot === name);
  const firstRankOf = ({ spell }) => play.atlas.find('spells', spell).firstRank;
  return {
    ...play,
    by,
    now: () => play.simulation.seconds,
    casts: (name, firstRank) => by(name, 'cast').filter((deed) => firstRankOf(deed) === firstRank),
    petCasts: (name, firstRank) => by(name, 'petCast').filter((deed) => firstRankOf(deed) === firstRank),
    /** All that a member has aimed at a creature. */
    blows: (name, foe) =>
      [...by(name, 'cast'), ...by(name, 'attackStarted')].filter(({ target }) => target === foe),
    /** As the realm shows it to the first human. */
    selectionOf: (name) => play.play.humans[0].client.view.units.get(stage.guidOf(name)).target,
    mark: (foe) => setMark(play.play.humans[0].client, 'skull', foe),
    yards: (a, b) => distance(stage.placeOf(a), stage.placeOf(b)),
    setOn(name, kind, facing = 0, yards = 24) {
      const guid = stage.spawn(kind, play.beside(stage.placeOf(name), facing, yards));
      stage.setOn(guid, name);
      return guid;
    },
    /** The share of some seconds for which something holds. */
    async shareOf(seconds, holds) {
      const seen = [];
      await play.run(seconds, () => void seen.push(holds()));
      return seen.filter(Boolean).length / seen.length;
    },
  };
}
