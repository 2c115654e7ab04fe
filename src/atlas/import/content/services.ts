import { NpcFlag } from '../../../protocol/constants/objects.ts';
import { groupBy } from '../../../runtime/lists.ts';
import type { Content, Creature, Item, Lesson, Trainer, TrainerOffer, Vendor, Ware } from '../../content.ts';
import { Effect, EffectTarget, type Spell, type SpellEffect } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { distinct, given, keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { type ConditionOf, neverHolds } from './conditions.ts';

const TRAINER_COLUMNS = 'Entry TrainerType TrainerClass TrainerRace TrainerSpell TrainerTemplateId';
const OFFER_COLUMNS = 'entry spell spellcost reqlevel reqskill reqskillvalue ReqAbility:1-3 condition_id';
const WARE_COLUMNS = 'entry slot item maxcount incrtime condition_id';

const TRAINER_KINDS = ['class', 'riding', 'profession', 'pet'] as const;

interface Stock {
  creatures: Map<number, Creature>;
  spells: Map<number, Spell>;
  items: Map<number, Item>;
  conditionOf: ConditionOf;
}

/** A creature offers its own rows, and those of the template that it names. Each row is converted once. */
async function readOffered<Columns extends string, Offer>(
  { tables }: Sources,
  table: string,
  columns: Columns,
  convert: (row: Row<Columns>) => Offer[],
): Promise<(creature: number, template: number) => Offer[]> {
  const read = async (name: string): Promise<Map<number, Offer[]>> => {
    const lists = groupBy(await tables.rows(name, columns), (row) => (row as { entry?: number }).entry ?? 0);
    return new Map([...lists].map(([entry, rows]) => [entry, rows.flatMap(convert)]));
  };
  const own = await read(table);
  const shared = await read(`${table}_template`);
  return (creature, template) => [...(own.get(creature) ?? []), ...(shared.get(template) ?? [])];
}

const serves = (creature: Creature | undefined, service: number): boolean =>
  ((creature?.npcFlags ?? 0) & service) !== 0;

const teaches = ({ kind }: SpellEffect): boolean =>
  kind === Effect.learnSpell || kind === Effect.learnPetSpell;

const teachesCaster = ({ kind, targets: [target] }: SpellEffect): boolean =>
  kind === Effect.learnSpell && (target === 0 || target === EffectTarget.caster);

export async function readTrainers(
  sources: Sources,
  { creatures, spells, conditionOf }: Stock,
): Promise<Pick<Content, 'trainers' | 'lessons'>> {
  const { tables, leaveOut } = sources;
  const chain = keyBy(await tables.rows('spell_chain', 'spell_id req_spell'), (row) => row.spell_id);
  // A trainer lists spells that teach, not the spells taught.
  const offersOf = await readOffered(sources, 'npc_trainer', OFFER_COLUMNS, (row): TrainerOffer[] => {
    const teaching = spells.get(row.spell);
    const taught = teaching?.effects.find(teaches)?.triggerSpell;
    if (!teaching || !taught || !spells.has(taught)) {
      leaveOut("trainers' offers that teach no known spell");
      return [];
    }
    const terms = sparse({
      skill: row.reqskill && { id: row.reqskill, level: row.reqskillvalue },
      requiredSpells: distinct(given([...row.ReqAbility, chain.get(taught)?.req_spell ?? 0])),
      condition: conditionOf(row.condition_id),
    });
    return [
      {
        spell: row.spell,
        teaches: taught,
        copper: row.spellcost,
        level: row.reqlevel || teaching.level || 1,
        ...terms,
      },
    ];
  });

  const rows = await tables.rows('creature_template', TRAINER_COLUMNS);
  const trainers = rows
    .filter((row) => serves(creatures.get(row.Entry), NpcFlag.trainer))
    .map(
      (row): Trainer => ({
        id: row.Entry,
        kind: TRAINER_KINDS[row.TrainerType] ?? 'profession',
        offers: offersOf(row.Entry, row.TrainerTemplateId),
        ...sparse({ class: row.TrainerClass, race: row.TrainerRace, requiredSpell: row.TrainerSpell }),
      }),
    )
    .filter((trainer) => trainer.offers.length > 0);
  return { trainers, lessons: lessonsOf(trainers, spells) };
}

function lessonsOf(trainers: Trainer[], spells: Map<number, Spell>): Lesson[] {
  const lessons = new Map<string, Lesson>();
  for (const trainer of trainers) {
    if (trainer.kind !== 'class' || !trainer.class) continue;
    for (const offer of trainer.offers) {
      if (!spells.get(offer.spell)?.effects.some(teachesCaster)) continue;
      const key = `${trainer.class}/${offer.teaches}`;
      const level = Math.min(offer.level, lessons.get(key)?.level ?? Infinity);
      lessons.set(key, { class: trainer.class, spell: offer.teaches, level });
    }
  }
  return [...lessons.values()];
}

export async function readVendors(
  sources: Sources,
  { creatures, items, conditionOf }: Stock,
): Promise<Vendor[]> {
  const { tables, leaveOut } = sources;
  const waresOf = await readOffered(sources, 'npc_vendor', WARE_COLUMNS, (row): Ware[] => {
    const condition = conditionOf(row.condition_id);
    if (!items.has(row.item)) leaveOut('wares that are an unknown item');
    else if (neverHolds(condition)) leaveOut('wares whose condition never holds');
    else
      return [
        { item: row.item, ...sparse({ stock: row.maxcount, restockSeconds: row.incrtime, condition }) },
      ];
    return [];
  });
  return (await tables.rows('creature_template', 'Entry VendorTemplateId'))
    .filter((row) => serves(creatures.get(row.Entry), NpcFlag.vendor))
    .map((row) => ({ id: row.Entry, wares: waresOf(row.Entry, row.VendorTemplateId) }))
    .filter((vendor) => vendor.wares.length > 0);
}
