import { list, remaining } from '../codec/collections.ts';
import { family, message } from '../codec/message.ts';
import {
  bool,
  bool32,
  f32,
  guid,
  i32,
  packedGuid,
  point,
  remainingBytes,
  text,
  u8,
  u16,
  u32,
} from '../codec/primitives.ts';
import {
  type Codec,
  chosen,
  filler,
  given,
  ifFlag,
  ifOneOf,
  optional,
  struct,
  union,
  type ValueOf,
  when,
} from '../codec/struct.ts';
import { CastFlag, CastStatus, PeriodicAura, SpellMiss, TargetFlag } from '../constants/spells.ts';
import type { Guid } from '../guid.ts';

const CORPSE_FLAGS = TargetFlag.allyCorpse | TargetFlag.enemyCorpse;

const unit = ifFlag('flags', TargetFlag.unit, packedGuid);
const otherTargets = {
  item: ifFlag('flags', TargetFlag.item | TargetFlag.tradeItem, packedGuid),
  source: ifFlag('flags', TargetFlag.source, point),
  destination: ifFlag('flags', TargetFlag.destination, point),
  text: ifFlag('flags', TargetFlag.text, text),
};

export const castTargets = struct({
  flags: u16,
  unit,
  gameObject: ifFlag('flags', TargetFlag.gameObject, packedGuid),
  ...otherTargets,
  corpse: ifFlag('flags', CORPSE_FLAGS, packedGuid),
});
export type SpellTargets = ValueOf<typeof castTargets>;

/** A server reports only the first of unit, game object and corpse, and puts it before the rest. */
const reportedTargets: Codec<SpellTargets> = struct({
  flags: u16,
  unit,
  gameObject: when(
    'flags',
    (flags) => !!(flags & TargetFlag.gameObject) && !(flags & TargetFlag.unit),
    packedGuid,
  ),
  corpse: when(
    'flags',
    (flags) => !!(flags & CORPSE_FLAGS) && !(flags & (TargetFlag.unit | TargetFlag.gameObject)),
    packedGuid,
  ),
  ...otherTargets,
});

const cast = {
  /** The item used, or else the caster again. */
  source: packedGuid,
  caster: packedGuid,
  spell: u32,
  flags: u16,
};
const ammo = ifFlag('flags', CastFlag.ammo, struct({ displayId: u32, inventoryType: u32 }));
const miss = struct({ target: guid, reason: u8, reflection: ifOneOf('reason', [SpellMiss.reflect], u8) });

const auraTick = union(u32, {
  damage: [PeriodicAura.damage, { amount: u32, school: u32, absorbed: u32, resisted: i32 }],
  damagePercent: [PeriodicAura.damagePercent, { amount: u32, school: u32, absorbed: u32, resisted: i32 }],
  heal: [PeriodicAura.heal, { amount: u32 }],
  healPercent: [PeriodicAura.healPercent, { amount: u32 }],
  energize: [PeriodicAura.energize, { powerType: u32, amount: u32 }],
  manaPercent: [PeriodicAura.manaPercent, { powerType: u32, amount: u32 }],
  manaLeech: [PeriodicAura.manaLeech, { powerType: u32, amount: u32, gainFactor: f32 }],
});

const LoggedEffect = {
  powerDrain: 8,
  heal: 10,
  extraAttacks: 19,
  createItem: 24,
  summon: 28,
  energize: 30,
  healFully: 67,
  interrupt: 68,
  feedPet: 101,
  damageDurability: 111,
} as const;

type EffectOutcome = {
  summoned?: Uint8Array;
  target?: Guid;
  item?: number;
  amount?: number;
  powerType?: number;
  spell?: number;
};

const healOutcome = struct({ target: guid, amount: u32, critical: bool32 });
const itemOutcome = struct({ item: u32 });
const targetOutcome = struct({ target: guid });
const OUTCOMES: Partial<Record<number, Codec<EffectOutcome>>> = {
  [LoggedEffect.powerDrain]: struct({ target: guid, amount: u32, powerType: u32, gainFactor: f32 }),
  [LoggedEffect.heal]: healOutcome,
  [LoggedEffect.healFully]: healOutcome,
  [LoggedEffect.extraAttacks]: struct({ target: guid, amount: u32 }),
  [LoggedEffect.createItem]: itemOutcome,
  // vMaNGOS names what is summoned by a whole guid, and CMaNGOS by a packed one.
  [LoggedEffect.summon]: struct({ summoned: remainingBytes }),
  [LoggedEffect.feedPet]: itemOutcome,
  [LoggedEffect.energize]: struct({ target: guid, amount: u32, powerType: u32 }),
  [LoggedEffect.interrupt]: struct({ target: guid, spell: u32 }),
  [LoggedEffect.damageDurability]: struct({ target: guid, item: i32, slot: i32 }),
};

const effectLog = struct({
  effect: u32,
  outcomes: given(
    'effect',
    chosen((effect) => list<EffectOutcome>(u32, OUTCOMES[effect] ?? targetOutcome)),
  ),
});

const spellOnTarget = { target: packedGuid, caster: packedGuid, spell: u32 };

export const clientSpells = {
  CMSG_CAST_SPELL: message(302, { spell: u32, targets: castTargets }),
  CMSG_CANCEL_CAST: message(303, { spell: u32 }),
  CMSG_CANCEL_AURA: message(310, { spell: u32 }),
  CMSG_CANCEL_CHANNELLING: message(315, { spell: u32 }),
  CMSG_CANCEL_AUTO_REPEAT_SPELL: message(621),
};

export const serverSpells = {
  SMSG_INITIAL_SPELLS: message(298, {
    unused: filler(u8),
    spells: list(u16, struct({ spell: u16, unused: filler(u16) })),
    cooldowns: list(
      u16,
      struct({ spell: u16, item: u16, category: u16, remainingMs: u32, categoryRemainingMs: u32 }),
    ),
  }),
  SMSG_LEARNED_SPELL: message(299, { spell: u32 }),
  SMSG_SUPERCEDED_SPELL: message(300, { oldSpell: u16, newSpell: u16 }),
  SMSG_REMOVED_SPELL: message(515, { spell: u16 }),

  SMSG_CAST_RESULT: message(304, {
    spell: u32,
    status: u8,
    reason: ifOneOf('status', [CastStatus.failed], u8),
    /** What some reasons lack, such as a spell focus or an item class. How many differs by server. */
    details: optional(remaining(u32)),
  }),
  SMSG_SPELL_START: message(305, { ...cast, castTimeMs: u32, targets: reportedTargets, ammo }),
  SMSG_SPELL_GO: message(306, {
    ...cast,
    hits: list(u8, guid),
    misses: list(u8, miss),
    targets: reportedTargets,
    ammo,
  }),
  /** Only CMaNGOS sends this layout. Rely on SMSG_SPELL_FAILED_OTHER, which every server sends. */
  SMSG_SPELL_FAILURE: message(307, { caster: packedGuid, spell: u32, reason: u8 }),
  SMSG_SPELL_FAILED_OTHER: message(678, { caster: guid, spell: u32 }),
  SMSG_SPELL_DELAYED: message(482, { caster: guid, delayMs: u32 }),
  MSG_CHANNEL_START: message(313, { spell: u32, durationMs: u32 }),
  MSG_CHANNEL_UPDATE: message(314, { remainingMs: u32 }),
  SMSG_SPELL_UPDATE_CHAIN_TARGETS: message(816, { caster: guid, spell: u32, targets: list(u32, guid) }),
  SMSG_CANCEL_AUTO_REPEAT: message(668),
  SMSG_UPDATE_AURA_DURATION: message(311, { slot: u8, remainingMs: u32 }),

  SMSG_SPELL_COOLDOWN: message(308, { guid, cooldowns: remaining(struct({ spell: u32, remainingMs: u32 })) }),
  /** The total of one `SpellModifier` for the spells that have one family bit. */
  ...family(
    { SMSG_SET_FLAT_SPELL_MODIFIER: 614, SMSG_SET_PCT_SPELL_MODIFIER: 615 },
    { bit: u8, modifier: u8, amount: i32 },
  ),
  SMSG_COOLDOWN_EVENT: message(309, { spell: u32, guid }),
  SMSG_CLEAR_COOLDOWN: message(478, { spell: u32, guid }),

  SMSG_SPELLNONMELEEDAMAGELOG: message(592, {
    ...spellOnTarget,
    damage: u32,
    school: u8,
    absorbed: u32,
    resisted: i32,
    periodic: bool,
    unused: filler(u8),
    blocked: u32,
    hitFlags: u32,
    debug: filler(u8),
  }),
  SMSG_SPELLDAMAGESHIELD: message(591, { bearer: guid, attacker: guid, damage: u32, school: u32 }),
  SMSG_SPELLDISPELLOG: message(635, { target: packedGuid, caster: packedGuid, spells: list(u32, u32) }),
  SMSG_SPELLHEALLOG: message(336, { ...spellOnTarget, amount: u32, critical: bool }),
  SMSG_SPELLENERGIZELOG: message(337, { ...spellOnTarget, powerType: u32, amount: u32 }),
  SMSG_PERIODICAURALOG: message(590, { ...spellOnTarget, ticks: list(u32, auraTick) }),
  SMSG_SPELLLOGMISS: message(587, {
    spell: u32,
    caster: guid,
    debug: filler(u8),
    misses: list(u32, struct({ target: guid, reason: u8 })),
  }),
  SMSG_SPELLLOGEXECUTE: message(588, { caster: packedGuid, spell: u32, effects: list(u32, effectLog) }),
  ...family({ SMSG_PLAY_SPELL_VISUAL: 499, SMSG_PLAY_SPELL_IMPACT: 503 }, { guid, visual: u32 }),
};
