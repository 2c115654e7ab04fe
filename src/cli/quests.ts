import type { Command } from 'commander';
import { FLAWS, type Flaw } from '../decision/quests/flaws.ts';
import type { Verdict } from '../decision/quests/survey.ts';
import { table } from './table.ts';
import { DEFAULT_BOTS, openWorld, type WorldOptions, withWorldOptions } from './world.ts';

const EXAMPLES = 3;

function reportOf(verdicts: Verdict[]) {
  const reasons = (Object.keys(FLAWS) as Flaw[])
    .map((reason) => ({
      reason,
      meaning: FLAWS[reason],
      quests: verdicts.flatMap(({ quest: { id, name, level }, flaw }) =>
        flaw === reason ? { id, name, level } : [],
      ),
    }))
    .filter(({ quests }) => quests.length > 0)
    .sort((a, b) => b.quests.length - a.quests.length);
  return { quests: verdicts.length, doable: verdicts.filter(({ flaw }) => !flaw).length, reasons };
}

function linesOf({ quests, doable, reasons }: ReturnType<typeof reportOf>): string[] {
  if (quests === 0) return ['The atlas has no quests.'];
  const summary = `Bots can do ${doable} of ${quests} quests (${Math.floor((100 * doable) / quests)}%).`;
  const rows = reasons.map(({ reason, meaning, quests }) => [
    quests.length,
    reason,
    meaning,
    quests
      .slice(0, EXAMPLES)
      .map(({ id }) => id)
      .join(' '),
  ]);
  return rows.length > 0
    ? [summary, '', ...table([['quests', 'reason', 'meaning', 'such as'], ...rows])]
    : [summary];
}

export function addQuestsCommand(program: Command): void {
  withWorldOptions(program.command('quests'))
    .description('say how many quests of a world the bots can do, and why not the rest')
    .option('--json', 'print the report as JSON, with every quest that they cannot do')
    .action(async (options: WorldOptions & { json?: boolean }) => {
      const { surveyQuests } = await import('../decision/quests/survey.ts');
      const atlas = await openWorld(options, DEFAULT_BOTS);
      const report = reportOf(surveyQuests(atlas));
      atlas.close();
      console.log(options.json ? JSON.stringify(report, undefined, 2) : linesOf(report).join('\n'));
    });
}
