import { GameObjectType } from '../../../src/atlas/content.ts';
import { Effect, EffectTarget } from '../../../src/atlas/spells.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { questCounter, questSlotState } from '../../../src/protocol/constants/quests.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import { worldSource } from '../../support/worlds.ts';
import { Beast, item, openArena } from '../arena.ts';

export const GIVER = 7;
export const CLAN = 7;
export const Thing = { pelt: 72_001, wand: 72_002, note: 72_003, prize: 72_004, medal: 72_005, key: 72_006 };
export const Charm = { prod: 47_901, open: 47_902, openSlowly: 47_903 };
export const OPEN_LOCK = 901;
const giver = { kind: 'creature', id: GIVER };

export const quest = (id, traits = {}) => ({
  ...{ id, name: `Errand ${id}`, level: 1, minLevel: 1, zone: 0 },
  ...{ givers: [giver], enders: [giver], objectives: [], reward: {} },
  ...traits,
});

export const drop = (id, traits = {}) => ({
  ...{ id, reference: false, percent: 100, group: 0, count: [1, 1], questOnly: false },
  ...traits,
});

export const object = (id, type, data = {}, traits = {}) => ({
  ...{ id, name: 'Fixture', displayId: 1, type: GameObjectType[type] },
  data: Object.assign(Array(24).fill(0), data),
  ...traits,
});

export const useOf = (spell) => ({
  spell,
  slot: 0,
  consumed: false,
  cooldownMs: 0,
  category: 0,
  categoryCooldownMs: 0,
});

/** An instant, free spell with one effect. */
export function charm(content, id, effect, traits = {}) {
  const model = content.spells.find((spell) => spell.id === 1243);
  const effects = [{ ...model.effects[0], aura: 0, points: [0, 0], pointsPerLevel: 0, ...effect }];
  const plain = {
    firstRank: id,
    cost: 0,
    globalCooldownMs: 0,
    maxRangeYards: 5,
    forms: 0,
    attributes: [0, 0, 0, 0, 0],
  };
  content.spells.push({ ...model, id, effects, ...plain, ...traits });
}

export const opener = (misc) => ({ kind: Effect.openLock, targets: [EffectTarget.gameObject, 0], misc });

const { spells } = (await worldSource(1)).content;

function furnish(content, quests) {
  // Reading a table copies its rows, and this one is large.
  content.spells = [...spells];
  const model = content.creatures.findLast(({ id }) => id === Beast.dummy);
  const factionTemplate = content.races.find(({ id }) => id === 1).factionTemplate;
  content.creatures.push({ ...model, id: GIVER, factionTemplate, npcFlags: NpcFlag.questGiver });
  content.items.push(
    item({ id: Thing.pelt, stackSize: 10 }),
    item({ id: Thing.wand, use: useOf(Charm.prod) }),
    ...[Thing.note, Thing.prize, Thing.medal].map((id) => item({ id })),
    item({ id: Thing.key, use: useOf(Charm.open) }),
  );
  charm(content, Charm.prod, { kind: Effect.dummy, targets: [EffectTarget.any, 0] });
  charm(content, Charm.open, opener(77));
  charm(content, Charm.openSlowly, opener(77), { castMs: 1000 });
  content.locks.push({ id: OPEN_LOCK, ways: [{ type: 77, skill: 0 }] });
  content.factions.push({
    id: CLAN,
    name: 'Clan',
    slot: 40,
    parent: 0,
    starts: [{ races: 0, classes: 0, points: 500, flags: 0 }],
  });
  content.quests = quests;
  content.gameObjectSpawns = [];
  content.spawnPools = [];
}

export const namesIn = (heard) =>
  heard.map(({ name }) => name).filter((name) => !name.includes('UPDATE_OBJECT'));
export const find = (heard, wanted) => heard.find(({ name }) => name === wanted);

/** A warrior with empty bags, before the giver of some quests. */
export async function openCamp(quests = [], alter = (_content) => {}, options = {}) {
  const arena = await openArena({
    ...options,
    alter({ content }) {
      furnish(content, quests);
      alter(content);
    },
  });
  const alda = options.characters?.records.size ? arena.connect('Alda').authenticate().logIn() : arena.join();
  const { stage } = arena;
  const npc = arena.spawn(GIVER, arena.ahead(alda, 2), { respawnSeconds: [30, 30] });
  if (!options.characters) stage.emptyBags('Alda');
  arena.run(50);
  const held = (entry) => arena.book().inventory.filter((each) => each.entry === entry);
  const ask = (name, id, more = {}) =>
    alda.ask(`CMSG_QUESTGIVER_${name}`, { giver: npc, quest: id, ...more });
  return {
    arena,
    stage,
    alda,
    npc,
    ask,
    held,
    countOf: (entry) => held(entry).reduce((sum, { count }) => sum + count, 0),
    accept: (id, from = npc) => ask('ACCEPT_QUEST', id, { giver: from }),
    handIn: (id, choice = 0) => ask('CHOOSE_REWARD', id, { choice }),
    stateOf: (id) => arena.book().questLog[id],
    refusals: () => arena.deeds('questRefused').map(({ reason }) => reason),
    /** A slot of the log, as the client sees it. */
    slot(index) {
      const [id, word, deadline] = [0, 1, 2].map((at) => alda.field(PlayerField.questLog + 3 * index + at));
      return {
        id,
        counters: [0, 1, 2, 3].map((at) => questCounter(word, at)),
        state: questSlotState(word),
        deadline,
      };
    },
    /** Kills a new one in a fight, and gives its guid. */
    slay(entry = Beast.prey) {
      const target = arena.spawn(entry, arena.ahead(alda, 3));
      alda.ask('CMSG_ATTACKSWING', { target });
      arena.runUntil(() => !stage.isAlive(target));
      return target;
    },
    place(entry, yards = 2, respawnSeconds = 20) {
      const guid = stage.placeObject(entry, arena.ahead(alda, yards), respawnSeconds);
      arena.run(50);
      return guid;
    },
    castOn: (gameObject, spell = Charm.open) =>
      alda.ask('CMSG_CAST_SPELL', { spell, targets: { flags: TargetFlag.gameObject, gameObject } }),
    useItem: (entry, targets) => alda.ask('CMSG_USE_ITEM', { ...held(entry)[0], spellIndex: 0, targets }),
  };
}
