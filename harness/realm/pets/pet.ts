import type { PetFamily, Creature as Template } from '../../../src/atlas/content.ts';
import type { Pupil } from '../../../src/atlas/pets.ts';
import type { Point } from '../../../src/atlas/space.ts';
import { Aura, type Spell } from '../../../src/atlas/spells.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { PowerType } from '../../../src/protocol/constants/objects.ts';
import { PetCommand } from '../../../src/protocol/constants/pets.ts';
import { makeGuid } from '../../../src/protocol/guid.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Act } from '../books/deeds.ts';
import type { Pursuit } from '../creatures/chasing.ts';
import { Creature } from '../entities/creature.ts';
import type { Player } from '../entities/player.ts';
import { isHealthField, type Unit } from '../entities/unit.ts';
import type { StoredPet } from '../saving/character-store.ts';

const GUID_COUNTERS = 2 ** 24;
const OWNER_ONLY: number[] = [
  UnitField.petExperience,
  UnitField.petNextLevelExperience,
  UnitField.trainingPoints,
];

/** A hunter's beast or a warlock's demon, while it is out. */
export class Pet extends Creature {
  declare owner: Player;
  /** What lasts of it. `remember` brings the figures that are kept in fields up to date. */
  readonly stored: StoredPet;
  readonly family: PetFamily | undefined;
  command: number = PetCommand.follow;
  /** Where it was told to stay. */
  post: Point | undefined;
  quarry: Unit | undefined;
  /** It was sent at its quarry, and so spares it nothing. */
  isSent = false;
  /** Called back, it heeds no enemy until it is at its owner's side. */
  isRecalled = false;
  isIdled = false;
  readonly pursuit: Pursuit = { chasedTo: undefined, unreachableSinceMs: undefined };
  pulses = 0;

  constructor(owner: Player, template: Template, stored: StoredPet, at: Pose) {
    const { world } = owner;
    const { map, x, y, z, facing } = at;
    const spawn = { id: 0, entry: template.id, map, x, y, z, facing, wanderYards: 0, patrol: [] };
    const guid = makeGuid('pet', world.nextId() % GUID_COUNTERS, stored.number);
    super(world, template, { ...spawn, respawnSeconds: [0, 0] }, guid);
    this.owner = owner;
    this.instance = owner.instance;
    this.stored = stored;
    this.family = world.atlas.find('petFamilies', template.family ?? 0);
  }

  get spells(): Spell[] {
    return this.stored.spells.flatMap(({ id }) => this.world.atlas.find('spells', id) ?? []);
  }

  get pupil(): Pupil {
    const { family, level, spells, stored } = this;
    return { family, level, spells, trainingPoints: stored.trainingPoints };
  }

  /** It only follows an owner who is mounted. */
  get obeys(): boolean {
    return !this.owner.hasAura(Aura.mounted);
  }

  get happiness(): number {
    return this.power(PowerType.happiness);
  }

  remember(): StoredPet {
    const { stored, health, happiness } = this;
    return Object.assign(stored, { health, happiness, mana: this.power(PowerType.mana) });
  }

  /** Nobody has a pet's loot or experience. */
  override tap(): void {}

  override record(act: Act): void {
    if (act.kind === 'cast') this.owner.record({ ...act, kind: 'petCast' });
  }

  override favours(viewer: Player): boolean {
    return this.owner.favours(viewer);
  }

  override valueFor(field: number, viewer: Player): number | undefined {
    if (viewer === this.owner || (isHealthField(field) && this.favours(viewer))) return this.fields[field];
    return OWNER_ONLY.includes(field) ? undefined : super.valueFor(field, viewer);
  }
}
