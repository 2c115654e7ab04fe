import type { Atlas } from '../../atlas/atlas.ts';
import { hasAttribute, SpellAttribute } from '../../atlas/spells.ts';
import { ADDON } from '../../client/observe/chat.ts';
import { ChatType } from '../../protocol/constants/chat.ts';
import { HitInfo, VictimState } from '../../protocol/constants/combat.ts';
import { SpellHitFlag, SpellMiss } from '../../protocol/constants/spells.ts';
import { createPacketCounts, serverMessageSink } from '../../protocol/dispatch.ts';
import type { Guid } from '../../protocol/guid.ts';
import { namesOf } from '../names-of.ts';

/** Something that passes in a moment. `from` and `to` are keys of the topic `surroundings`. */
export interface Happening {
  kind: 'swing' | 'spell' | 'damage' | 'heal' | 'speech' | 'experience' | 'level';
  atMs: number;
  from?: string;
  to?: string;
  amount?: number;
  /** Why a swing or a spell did nothing, such as `dodge`; or what was said. */
  text?: string;
  isCritical?: true;
  /** 0 physical, 1 holy, 2 fire, 3 nature, 4 frost, 5 shadow, 6 arcane. */
  school?: number;
  /** Yards a second of a spell's missile. */
  speed?: number;
  manner?: 'say' | 'yell' | 'party' | 'whisper';
}

export interface CastInProgress {
  spell: string;
  school: number;
  startMs: number;
  endMs: number;
  isChannel?: true;
}

/** A speech bubble stays longest. */
const KEPT_MS = 6000;
const MOST_KEPT = 200;
const MOST_TARGETS = 10;
const MOST_LETTERS = 255;

const MANNERS: Record<number, Happening['manner']> = {
  [ChatType.say]: 'say',
  [ChatType.monsterSay]: 'say',
  [ChatType.yell]: 'yell',
  [ChatType.monsterYell]: 'yell',
  [ChatType.party]: 'party',
  [ChatType.raid]: 'party',
  [ChatType.raidLeader]: 'party',
  [ChatType.whisper]: 'whisper',
};

const MISSES = namesOf(SpellMiss);
const VICTIM_STATES = namesOf(VictimState);

/** What has lately happened around one bot, read from the packets that it receives. The bot keeps none of this. */
export class CombatLog {
  readonly packetCounts = createPacketCounts();
  readonly atlas: Atlas;
  readonly casts = new Map<Guid, CastInProgress>();
  readonly events = new Map<number, Happening>();
  nowMs = 0;
  self: Guid = 0;
  #lastId = 0;

  constructor(atlas: Atlas) {
    this.atlas = atlas;
  }

  hear(opcode: number, bytes: Uint8Array, start: number, end: number): void {
    sink(this, opcode, bytes, start, end);
  }

  add(kind: Happening['kind'], from: Guid, to: Guid, details: Partial<Happening>): void {
    const [fromKey, toKey] = [from, to].map((guid) => (guid ? String(guid) : undefined));
    this.events.set(++this.#lastId, { kind, atMs: this.nowMs, from: fromKey, to: toKey, ...details });
    this.events.delete(this.#lastId - MOST_KEPT);
  }

  begin(caster: Guid, id: number, forMs: number, isChannel?: true): void {
    const spell = this.atlas.find('spells', id);
    if (!spell || forMs <= 0) return;
    const { name, school } = spell;
    this.casts.set(caster, {
      spell: name,
      school,
      startMs: this.nowMs,
      endMs: this.nowMs + forMs,
      isChannel,
    });
  }

  end(caster: Guid, id: number): void {
    if (this.casts.get(caster)?.spell === this.atlas.find('spells', id)?.name) this.casts.delete(caster);
  }

  forgetThePast(): void {
    for (const [id, { atMs }] of this.events) if (this.nowMs - atMs > KEPT_MS) this.events.delete(id);
    for (const [caster, { endMs }] of this.casts) if (endMs < this.nowMs) this.casts.delete(caster);
  }

  clear(): void {
    this.events.clear();
    this.casts.clear();
  }
}

function missed(log: CombatLog, caster: Guid, misses: { target: Guid; reason: number }[]): void {
  for (const { target, reason } of misses.slice(0, MOST_TARGETS)) {
    const text = reason === SpellMiss.damageImmune ? 'immune' : MISSES.get(reason);
    log.add('damage', caster, target, { text });
  }
}

const sink = serverMessageSink<CombatLog>({
  SMSG_ATTACKERSTATEUPDATE(log, { attacker, victim, damage, hitInfo, victimState }) {
    const avoidance = hitInfo & HitInfo.absorb ? 'absorb' : VICTIM_STATES.get(victimState);
    const isCritical = (hitInfo & HitInfo.critical) !== 0 || undefined;
    const text = hitInfo & HitInfo.miss ? 'miss' : avoidance;
    log.add('swing', attacker, victim, damage > 0 ? { amount: damage, isCritical } : { text });
  },
  SMSG_SPELLNONMELEEDAMAGELOG(log, { caster, target, damage, absorbed, school, hitFlags }) {
    const isCritical = (hitFlags & SpellHitFlag.critical) !== 0 || undefined;
    const text = absorbed > 0 ? 'absorb' : 'resist';
    log.add('damage', caster, target, damage > 0 ? { amount: damage, school, isCritical } : { text });
  },
  SMSG_ENVIRONMENTAL_DAMAGE_LOG: (log, { victim, damage }) =>
    log.add('damage', 0, victim, { amount: damage }),
  SMSG_SPELLHEALLOG: (log, { caster, target, amount, critical }) =>
    log.add('heal', caster, target, { amount, isCritical: critical || undefined }),
  SMSG_PERIODICAURALOG(log, { caster, target, ticks }) {
    for (const tick of ticks) {
      if (tick.amount === 0) continue;
      if ('school' in tick) log.add('damage', caster, target, { amount: tick.amount, school: tick.school });
      else if (!('powerType' in tick)) log.add('heal', caster, target, { amount: tick.amount });
    }
  },
  SMSG_SPELLLOGMISS: (log, { caster, misses }) => missed(log, caster, misses),

  SMSG_SPELL_START: (log, { caster, spell, castTimeMs }) => log.begin(caster, spell, castTimeMs),
  SMSG_SPELL_FAILED_OTHER: (log, { caster, spell }) => log.end(caster, spell),
  SMSG_SPELL_DELAYED(log, { caster, delayMs }) {
    const cast = log.casts.get(caster);
    if (cast) log.casts.set(caster, { ...cast, endMs: cast.endMs + delayMs });
  },
  SMSG_SPELL_GO(log, { caster, spell: id, hits, misses }) {
    const spell = log.atlas.find('spells', id);
    if (!spell) return;
    log.end(caster, id);
    // Only the caster is told that a channel has begun, or has ended early.
    if (hasAttribute(spell, SpellAttribute.channelled)) log.begin(caster, id, spell.durationMs, true);
    for (const target of [...hits, ...misses.map((miss) => miss.target)].slice(0, MOST_TARGETS))
      log.add('spell', caster, target, { school: spell.school, speed: spell.speed || undefined });
    missed(log, caster, misses);
  },
  MSG_CHANNEL_UPDATE(log, { remainingMs }) {
    if (remainingMs === 0 && log.casts.get(log.self)?.isChannel) log.casts.delete(log.self);
  },

  SMSG_MESSAGECHAT(log, { type, language, sender, text }) {
    const manner = MANNERS[type];
    if (manner && sender && language !== ADDON)
      log.add('speech', sender, 0, { text: text.slice(0, MOST_LETTERS), manner });
  },
  SMSG_LOG_XPGAIN: (log, { experience }) => log.add('experience', 0, log.self, { amount: experience }),
  SMSG_LEVELUP_INFO: (log, { level }) => log.add('level', 0, log.self, { amount: level }),
});
