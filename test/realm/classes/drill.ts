import { ClassId } from '../../../src/atlas/classes.ts';
import { guidFromWords } from '../../../src/protocol/guid.ts';
import { AURA_SLOTS, UnitField } from '../../../src/protocol/update-fields.ts';
import { Beast, openArena } from '../arena.ts';

const GLOBAL_COOLDOWN_MS = 1500;
const RACES = { hunter: 3, druid: 4, shaman: 2 };

export function enlist(arena, className, name, race = RACES[className] ?? 1) {
  const client = arena.connect(name).authenticate();
  client.create(name, ClassId[className], race);
  return client.logIn();
}

/** Alda, trained and given `talents`, with a harmless creature of 5,000 health so many yards ahead. */
export async function drill(className, level, { yards = 3, talents = [], items = [], ...options } = {}) {
  const arena = await openArena({ startLevel: level, ...options });
  const alda = enlist(arena, className, 'Alda');
  for (const talent of talents) arena.stage.teach('Alda', talent);
  for (const item of items) arena.stage.give('Alda', item);
  const target = arena.spawn(Beast.dummy, arena.ahead(alda, yards));
  const auras = (guid = alda.guid) =>
    Array.from({ length: AURA_SLOTS }, (_, slot) => alda.field(UnitField.auras + slot, guid)).filter(Boolean);
  const damageBy = (spell) =>
    alda
      .all('SMSG_SPELLNONMELEEDAMAGELOG')
      .filter((log) => log.spell === spell)
      .map(({ damage }) => damage);
  /** Casts, and waits for the bar, its set-backs and the global cooldown. */
  const use = (spell, unit = alda.guid) => {
    alda.cast(spell, unit);
    arena.run(Math.max(GLOBAL_COOLDOWN_MS, 2 * arena.atlas.find('spells', spell).castMs));
  };
  return {
    arena,
    alda,
    target,
    auras,
    damageBy,
    use,
    /** With full power each time, until a cast has not been missed, dodged or resisted. */
    land(spell, unit = target) {
      for (let tries = 0; tries < 10; tries++) {
        arena.stage.setPower('Alda', 1);
        use(spell, unit);
        if (alda.all('SMSG_SPELL_GO').findLast((go) => go.spell === spell)?.misses.length === 0) return;
      }
      throw new Error(`spell ${spell} never landed: ${arena.deeds('castRefused').at(-1)?.reason}`);
    },
    ticksOf: (spell, unit = target) =>
      alda
        .all('SMSG_PERIODICAURALOG')
        .filter((log) => log.spell === spell && log.target === unit)
        .map(({ ticks }) => ticks[0].amount),
    attackPower: () => alda.field(UnitField.attackPower) + (alda.field(UnitField.attackPower + 1) & 0xffff),
    power: (type) => alda.field(UnitField.power + type),
    byte: (field, index) => (alda.field(field) >>> (8 * index)) & 0xff,
    guidIn: (field, guid = alda.guid) => guidFromWords(alda.field(field, guid), alda.field(field + 1, guid)),
    carried: (item) =>
      arena.book().inventory.reduce((sum, { entry, count }) => sum + (entry === item ? count : 0), 0),
    refusals: () => arena.deeds('castRefused').map(({ reason }) => reason),
  };
}
