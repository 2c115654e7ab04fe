import type { Views } from '../tables/tables.ts';
import { dbc } from './view-parts.ts';

/** Parts of the client's tables that vMaNGOS keeps, in the same order, in its database. */
export const Layout = {
  faction: 'slot races:1-4 classes:1-4 points:1-4 flags:1-4 parent name:text',
  factionTemplate: 'faction -1 groups friendlyGroups hostileGroups enemies:1-4 friends:1-4',
  areaTrigger: 'map x:float y:float z:float radius:float length:float width:float height:float facing:float',
  taxiNode: 'map x:float y:float z:float name:text hordeMount allianceMount',
  spellHead: `School Category -1 Dispel Mechanic Attributes AttributesEx AttributesEx2 AttributesEx3 AttributesEx4
    Stances StancesNot Targets TargetCreatureType RequiresSpellFocus CasterAuraState TargetAuraState
    CastingTimeIndex RecoveryTime CategoryRecoveryTime InterruptFlags AuraInterruptFlags ChannelInterruptFlags
    procFlags procChance procCharges maxLevel -1 spellLevel DurationIndex powerType manaCost manaCostPerlevel
    manaPerSecond -1 rangeIndex speed:float -1 StackAmount Totem:1-2 Reagent:1-8 ReagentCount:1-8
    EquippedItemClass EquippedItemSubClassMask EquippedItemInventoryTypeMask Effect:1-3 EffectDieSides:1-3
    EffectBaseDice:1-3 -3 EffectRealPointsPerLevel:1-3:float EffectBasePoints:1-3`,
  spellEffects: `EffectMechanic:1-3 EffectImplicitTargetA:1-3 EffectImplicitTargetB:1-3 EffectRadiusIndex:1-3
    EffectApplyAuraName:1-3 EffectAmplitude:1-3 EffectMultipleValue:1-3:float EffectChainTarget:1-3
    EffectItemType:1-3:unsigned EffectMiscValue:1-3 EffectTriggerSpell:1-3 EffectPointsPerComboPoint:1-3:float
    SpellVisual -1 SpellIconID -2 SpellName1:text`,
  spellTail: `MaxTargetLevel SpellFamilyName SpellFamilyFlags:wide MaxAffectedTargets DmgClass PreventionType -1
    DmgMultiplier:1-3:float`,
};

/** The client's tables, which are the same whichever emulator extracted them. */
export const CLIENT_FILES: Views = {
  AreaTable: dbc('AreaTable', 25, 'id map zone exploreBit flags -5 level name:text team'),
  AreaTrigger: dbc('AreaTrigger', 10, `id ${Layout.areaTrigger}`),
  BankBagSlotPrices: dbc('BankBagSlotPrices', 2, 'id copper'),
  // Race, class, sex and outfit are a byte each.
  CharStartOutfit: dbc('CharStartOutfit', 41, 'id wearer items:1-12'),
  ChrRaces: dbc('ChrRaces', 29, 'id -1 factionTemplate -1 male female'),
  CreatureFamily: dbc('CreatureFamily', 18, 'id -4 skills:1-2 diet name:text'),
  DurabilityCosts: dbc('DurabilityCosts', 30, 'level rates:1-29'),
  DurabilityQuality: dbc('DurabilityQuality', 2, 'id factor:float'),
  Faction: dbc('Faction', 37, `id ${Layout.faction}`),
  FactionTemplate: dbc('FactionTemplate', 14, `id ${Layout.factionTemplate}`),
  Lock: dbc('Lock', 33, 'id kinds:1-8 subjects:1-8 skills:1-8'),
  Map: dbc('Map', 42, 'id -1 kind -1 name:text'),
  SkillLine: dbc('SkillLine', 22, 'id category -1 name:text'),
  SkillLineAbility: dbc(
    'SkillLineAbility',
    15,
    'id skill spell races classes -2 skillNeeded nextRank learning greyAt yellowAt -2 trainingPoints',
  ),
  SpellCastTimes: dbc('SpellCastTimes', 4, 'id ms -1 leastMs'),
  SpellDuration: dbc('SpellDuration', 4, 'id ms -1 mostMs'),
  SpellItemEnchantment: dbc('SpellItemEnchantment', 24, 'id kinds:1-3 amounts:1-3 -3 spells:1-3'),
  SpellRadius: dbc('SpellRadius', 4, 'id yards:float'),
  SpellRange: dbc('SpellRange', 22, 'id min:float max:float'),
  SpellShapeshiftForm: dbc('SpellShapeshiftForm', 14, 'id -10 flags creatureType'),
  Talent: dbc('Talent', 21, 'id tab row column ranks:1-5 -4 requiredTalent -2 requiredRank -3 requiredSpell'),
  TalentTab: dbc('TalentTab', 15, 'id -11 classes tree'),
  TaxiNodes: dbc('TaxiNodes', 16, `id ${Layout.taxiNode}`),
  TaxiPath: dbc('TaxiPath', 4, 'id from to copper'),
  TaxiPathNode: dbc('TaxiPathNode', 9, '-1 path index map x:float y:float z:float flags delay'),
  TransportAnimation: dbc('TransportAnimation', 7, '-1 id atMs x:float y:float z:float'),
};
