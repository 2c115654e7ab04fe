// The package's whole API. docs/api.md has a row for each name.

// Defining behaviour
export { assign } from 'xstate';
export { z } from 'zod';
// Running bots
export type { BotSummary } from '../actors/bot-summary.ts';
export type { Notice } from '../actors/notice.ts';
export { type Activity, defineActivity } from '../machines/activities/activity.ts';
export type { Bot } from '../machines/bot.ts';
export { chart, fail, orFail, SERVER_REPLY_MS, type Signal, within } from '../machines/chart.ts';
// Built-in Tasks and Objectives, and the choices that go with them
export { hunt } from '../machines/objectives/hunt.ts';
export { relocate } from '../machines/objectives/relocate.ts';
export { routine } from '../machines/objectives/routine.ts';
export { scout } from '../machines/objectives/scout.ts';
export { cast } from '../machines/tasks/cast.ts';
export { fight } from '../machines/tasks/fight.ts';
export { goTo } from '../machines/tasks/go-to.ts';
export { journey } from '../machines/tasks/journey.ts';
export { lootCorpse } from '../machines/tasks/loot-corpse.ts';
export { rest } from '../machines/tasks/rest.ts';
export { useObject } from '../machines/tasks/use-object.ts';
export { type ReplayOptions, replay } from './api/replay.ts';
export { type Scenario, type SimulateOptions, type SimulationReport, simulate } from './api/simulate.ts';
export { connect, createSystem } from './api/system.ts';
export type * from './api/types.ts';
// Seeing
export type { Atlas } from './atlas/atlas.ts';
export { distance, type Place, type Point } from './atlas/space.ts';
export { defineProfile, type WrittenProfile } from './cli/profile-file.ts';
// Actions
export { cancelAura, select, sit, standUp, startCast } from './client/actions.ts';
export { Fact } from './client/facts.ts';
export { countOf, freeSlots, purseOf } from './client/inventory.ts';
export { questLogOf } from './client/quest-log.ts';
export { bestRank, canAfford, readyAtMs } from './client/spellbook.ts';
export { hasAura, healthShare, isInCombat, isSeated, locate, manaShare, yardsTo } from './client/units.ts';
export type { Unit, WorldObject, WorldView } from './client/world-view.ts';
export { type Call, type Command, defineCommand } from './decision/commands/command.ts';
export { say } from './decision/commands/speech.ts';
export type { FailureReason } from './decision/failure.ts';
export { isAvoided, type Mind } from './decision/memory.ts';
export { type Objective, spotOf } from './decision/objective.ts';
export { choosePrey } from './decision/prey.ts';
export { because } from './decision/reasoning.ts';
export { nextLooseEnd, nextUpkeep } from './decision/routine.ts';
export type { Guid } from './protocol/guid.ts';
export type { Difference } from './recording/playback.ts';
export type { ReplayResult } from './recording/replay.ts';
export { InputError } from './runtime/input-error.ts';
export { between, chance, pick } from './runtime/random.ts';
export type { Script } from './scripts/load-scripts.ts';
