import {
  type Content,
  type Creature,
  CreatureType,
  type GossipMenu,
  type Team,
} from '../../../src/atlas/content.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { GossipAction } from '../../../src/protocol/constants/town.ts';
import type { Random } from '../../../src/runtime/random.ts';
import { GRIMOIRES, REAGENTS } from './class-items.ts';
import { CLASSES } from './classes.ts';
import { creature, MIGHTS } from './creature-figures.ts';
import { Bystander, Sentry, type Shop, Steed, shopId, Townsfolk, trainerId } from './creature-ids.ts';
import { Faction } from './factions.ts';
import { MOUNTS, RIDING_OFFERS } from './goods/riding.ts';
import { BAGS, QUIVERS } from './goods/supplies.ts';
import { placeName } from './names.ts';
import { shopsOf, waresOf } from './shops.ts';
import type { Stage } from './stages.ts';

const { gossip, vendor, trainer, innkeeper, banker, repairer, spiritHealer } = NpcFlag;
const IMMUNE_FLAGS = 0x300;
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
  ],
};

const servant = (id: number, name: string, npcFlags: number): Creature =>
  creature(id, name, [SERVANT_LEVEL, SERVANT_LEVEL], { ...HARMLESS, npcFlags, unitFlags: IMMUNE_FLAGS });

const guard = (id: number, name: string, more: Partial<Creature> = {}): Creature =>
  creature(id, name, [GUARD_LEVEL, GUARD_LEVEL], { ...HARMLESS, ...more }, MIGHTS.guard());

const sentry = (team: Team, name: string): Creature =>
  guard(Sentry[team], name, { factionTemplate: Faction[`${team}Guard`], aggroYards: 20 });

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
  guard(Townsfolk.guard, 'Town Watch'),
  sentry('alliance', 'Sentry of the East'),
  sentry('horde', 'Sentry of the West'),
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
  const shopkeepers = stages.flatMap(({ index }) =>
    Object.entries(SHOPKEEPERS).map(([shop, [title, npcFlags]]) =>
      servant(shopId(shop as Shop, index), `${title} ${placeName(random)}`, npcFlags),
    ),
  );
  return {
    creatures: [...EVERYWHERE, villager, ...shopkeepers],
    vendors: [
      ...stages.flatMap(shopsOf),
      { id: Townsfolk.bagSeller, wares: waresOf([...BAGS, ...QUIVERS]) },
      { id: Townsfolk.mountSeller, wares: waresOf(MOUNTS) },
      { id: Townsfolk.reagentSeller, wares: waresOf(REAGENTS.filter(({ buyCopper }) => buyCopper > 0)) },
      { id: Townsfolk.demonTrainer, wares: waresOf(GRIMOIRES) },
    ],
    trainers: [{ id: Townsfolk.ridingTrainer, kind: 'riding', offers: RIDING_OFFERS }],
    gossipMenus: [DEFAULT_MENU],
  };
}
