import { expect, onTestFinished, test } from 'vitest';
import { generateRoster } from '../../actors/roster.ts';
import { Simulation } from '../../harness/sim/simulation.ts';
import { profileOf } from '../../profiles/catalog.ts';
import { ClassId, RaceId } from '../../src/atlas/classes.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { useOf } from '../../src/decision/upkeep/goods.ts';
import { bestOutfit } from '../../src/decision/upkeep/outfit.ts';
import { knows, supposedOwner } from '../../src/decision/upkeep/owner.ts';
import { InventorySlot, OWN_SLOTS_BAG } from '../../src/protocol/constants/items.ts';
import { atlas, SEED } from './town.ts';

// CAREERS=all, or a list of classes, plays each to level 10. The suite plays one through its first levels.
const asked = process.env.CAREERS;
const CLASSES = asked === 'all' ? Object.keys(ClassId) : (asked ?? 'rogue').split(',');
const LEVEL = asked ? 10 : 4;
const MOST_HOURS = 8;

test.each(CLASSES)(
  `a %s goes from nothing to level ${LEVEL}: trained, fed, repaired and in its best`,
  { timeout: 1_800_000 },
  async (className) => {
    const roster = generateRoster({
      atlas,
      activity: { type: 'idle' },
      seed: SEED,
      bots: 1,
      class: className,
    });
    const [entry] = roster;
    const deeds = [];
    const simulation = await Simulation.start({
      atlas,
      roster,
      seed: SEED,
      onDeed: (deed) => deeds.push(deed),
    });
    onTestFinished(() => simulation.close());
    const { fleet, realm } = simulation;
    fleet.control({ bot: entry.name, command: 'replace', activity: { type: 'grind', untilLevel: LEVEL } });
    const hasFinished = () =>
      simulation.nowMs % 1000 === 0 && fleet.receiptsOf(entry.name).at(-1).status === 'finished';
    expect(await simulation.run(MOST_HOURS * 3600, hasFinished)).toBe(true);

    const [book] = realm.books();
    const profile = profileOf(entry);
    const owner = supposedOwner(
      { atlas, profile, race: RaceId[entry.race], level: book.level },
      new Set(book.spells),
    );
    const used = [...profile.spells, ...profile.pets];
    const untrained = atlas
      .table('lessons')
      .filter(
        (lesson) =>
          lesson.class === ClassId[className] && lesson.level <= LEVEL && !knows(owner, lesson.spell),
      )
      .map(({ spell }) => atlas.find('spells', spell))
      .filter(({ firstRank }) => used.includes(firstRank));
    const [worn, carried] = [[], []];
    for (const { bag, slot, entry: id } of book.inventory) {
      const piece = { item: atlas.find('items', id) };
      if (bag === OWN_SLOTS_BAG && slot < InventorySlot.firstBackpack) worn[slot] = piece;
      else carried.push(piece);
    }
    const has = (use) => carried.some(({ item }) => useOf(atlas, item) === use);
    const paid = deeds.filter(({ kind }) => ['bought', 'sold', 'trained', 'repaired'].includes(kind));
    const trips = paid.filter(
      ({ atSeconds }, i) => i === 0 || atSeconds - paid[i - 1].atSeconds > 200,
    ).length;
    const hours = simulation.seconds / 3600;
    if (asked)
      console.log(
        `${className}: ${hours.toFixed(1)} h, ${trips} trips, ${book.deaths} deaths, ${book.copper} copper`,
      );

    expect({
      level: book.level,
      untrained: untrained.map(({ name, rank }) => `${name} ${rank}`),
      talentPoints: book.talentPoints,
      fed: has('food') || className === 'mage',
      watered: has('drink') || book.maxMana === 0,
      loaded: className !== 'hunter' || carried.some(({ item }) => item.class === ItemClass.ammunition),
      durability: book.durability,
      unworn: bestOutfit(owner, worn, carried).filter((piece) => carried.includes(piece)),
      violations: simulation.violations,
    }).toEqual({
      level: LEVEL,
      untrained: [],
      talentPoints: 0,
      fed: true,
      watered: true,
      loaded: true,
      durability: 1,
      unworn: [],
      violations: [],
    });
    expect(trips).toBeLessThan(3 + 6 * hours);
  },
);
