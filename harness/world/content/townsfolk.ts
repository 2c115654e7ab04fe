import {
  type Content,
  type Creature,
  CreatureType,
  type GossipMenu,
  type Team,
} from '../../../src/atlas/content.ts';
import { NpcFlag, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { GossipAction } from '../../../src/protocol/constants/town.ts';
import type { Random } from '../../../src/runtime/random.ts';
import { GRIMOIRES, REAGENTS } from './class-items.ts';
import { CLASSES } from './classes.ts';
import { creature, MIGHTS } from './creature-figures.ts';
import {
  ALLEGIANCES,
  Bystander,
  FLYING_MOUNT,
  officerId,
  Sentry,
  type Shop,
  Steed,
  shopId,
  Townsfolk,
  trainerId,
} from './creature-ids.ts';
import { Faction } from './factions.ts';
import { MOUNTS, RIDING_OFFERS } from './goods/riding.ts';
import { BAGS, QUIVERS } from './goods/supplies.ts';
import { placeName } from './names.ts';
import { shopsOf, waresOf } from './shops.ts';
import { type Stage, TEAM_STAGES } from './stages.ts';

const { gossip, vendor, trainer, innkeeper, banker, repairer, spiritHealer, flightMaster, auctioneer } =
  NpcFlag;
export const IMMUNE_FLAGS = UnitFlag.immuneToPlayers | UnitFlag.immuneToCreatures;
const SERVANT_LEVEL = 12;
const GUARD_LEVEL = 60;
const HARMLESS = { type: CreatureType.humanoid, experienceRate: 0, factionTemplate: Faction.friendly };

const SHOPKEEPERS: Record<Shop, [title: string, npcFlags: number]> = {
  innkeeper: ['Host', gossip | vendor | innkeeper],
  grocer: ['Grocer', vendor],
  trader: ['Pedlar', vendor],
  weaponsmith: ['Bladesmith', vendor | repairer],
  armourer: ['Armourer', vendor | repairer],
};

/** The servers show this menu for a creature that has none of its own, with the options that its flags allow. */
const DEFAULT_MENU: GossipMenu = {
  id: 0,
  options: [
    { action: GossipAction.vendor, text: 'What do you sell?', npcFlags: vendor },
    { action: GossipAction.trainer, text: 'Teach me.', npcFlags: trainer },
    { action: GossipAction.spiritHealer, text: 'Send me back.', npcFlags: spiritHealer },
    { action: GossipAction.innkeeper, text: 'I will lodge here.', npcFlags: innkeeper },
    { action: GossipAction.banker, text: 'Open my strongbox.', npcFlags: banker },
    { action: GossipAction.flights, text: 'I need wings.', npcFlags: flightMaster },
  ],
};

/** The servers also choose an auctioneer's house by this. */
const sideOf = (team?: Team): Partial<Creature> => ({
  factionTemplate: team ? Faction[`${team}Guard`] : Faction.friendly,
});

export const servant = (id: number, name: string, npcFlags: number, team?: Team): Creature =>
  creature(id, name, [SERVANT_LEVEL, SERVANT_LEVEL], {
    ...HARMLESS,
    ...sideOf(team),
    npcFlags,
    unitFlags: IMMUNE_FLAGS,
  });

const guard = (id: number, name: string, team?: Team): Creature =>
  creature(
    id,
    name,
    [GUARD_LEVEL, GUARD_LEVEL],
    { ...HARMLESS, ...sideOf(team), aggroYards: team ? 20 : 0 },
    MIGHTS.guard(),
  );

function officersOf(team?: Team): Creature[] {
  const title = team ? { alliance: 'Eastern', horde: 'Western' }[team] : 'Town';
  return [
    guard(officerId('guard', team), `${title} Watch`, team),
    servant(officerId('flightMaster', team), `${title} Falconer`, gossip | flightMaster, team),
    servant(officerId('auctioneer', team), `${title} Auctioneer`, auctioneer, team),
  ];
}

const EVERYWHERE = [
  servant(Bystander.spiritHealer, 'Warden of the Graves', gossip | spiritHealer),
  creature(
    Bystander.critter,
    'Vole',
    [1, 1],
    { ...HARMLESS, type: CreatureType.critter, factionTemplate: Faction.critter },
    { health: 0.2, damage: 0, armor: 1, mana: 0 },
  ),
  ...CLASSES.map(({ id, skill }) => servant(trainerId(id), `Teacher of ${skill.name}`, gossip | trainer)),
  servant(Townsfolk.weaponMaster, 'Teacher of Weapons', gossip | trainer),
  servant(Townsfolk.petTrainer, 'Teacher of Beasts', gossip | trainer),
  servant(Townsfolk.ridingTrainer, 'Teacher of Riding', gossip | trainer),
  servant(Townsfolk.demonTrainer, 'Keeper of Dark Books', gossip | vendor),
  servant(Townsfolk.mountSeller, 'Horse Dealer', gossip | vendor),
  servant(Townsfolk.reagentSeller, 'Apothecary', vendor),
  servant(Townsfolk.bagSeller, 'Saddler', vendor),
  servant(Townsfolk.banker, 'Keeper of the Strongroom', gossip | banker),
  ...ALLEGIANCES.flatMap(officersOf),
  guard(Sentry.alliance, 'Sentry of the East', 'alliance'),
  guard(Sentry.horde, 'Sentry of the West', 'horde'),
  creature(FLYING_MOUNT, 'Roc', [1, 1], { ...HARMLESS, type: CreatureType.beast }),
  // A mount's spell takes its look from a creature.
  ...Object.values(Steed).map((id) =>
    creature(id, 'Horse', [1, 1], { ...HARMLESS, type: CreatureType.beast }),
  ),
];

/** Everybody who is not prey, and what they sell and teach, but for the lessons of `training.ts`. */
export function townsfolk(
  random: Random,
  stages: Stage[],
): Pick<Content, 'creatures' | 'vendors' | 'trainers' | 'gossipMenus'> {
  const villager = creature(Bystander.villager, `${placeName(random)} Crofter`, [5, 5], HARMLESS);
  const towns = ALLEGIANCES.flatMap((team) =>
    stages.filter(({ index }) => !team || index < TEAM_STAGES).map((stage) => ({ stage, team })),
  );
  const shopkeepers = towns.flatMap(({ stage, team }) =>
    Object.entries(SHOPKEEPERS).map(([shop, [title, npcFlags]]) =>
      servant(shopId(shop as Shop, stage.index, team), `${title} ${placeName(random)}`, npcFlags, team),
    ),
  );
  return {
    creatures: [...EVERYWHERE, villager, ...shopkeepers],
    vendors: [
      ...towns.flatMap(({ stage, team }) => shopsOf(stage, team)),
      { id: Townsfolk.bagSeller, wares: waresOf([...BAGS, ...QUIVERS]) },
      { id: Townsfolk.mountSeller, wares: waresOf(MOUNTS) },
      { id: Townsfolk.reagentSeller, wares: waresOf(REAGENTS.filter(({ buyCopper }) => buyCopper > 0)) },
      { id: Townsfolk.demonTrainer, wares: waresOf(GRIMOIRES) },
    ],
    trainers: [{ id: Townsfolk.ridingTrainer, kind: 'riding', offers: RIDING_OFFERS }],
    gossipMenus: [DEFAULT_MENU],
  };
}
