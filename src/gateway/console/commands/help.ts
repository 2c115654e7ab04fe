import type { Subject } from '../../subject.ts';
import { activityNamed } from '../arguments.ts';
import { type Argument, type Command, defineCommand } from '../command.ts';
import { pairsOf } from '../pairs.ts';
import { agrees, nameOf, optionsOf, unknownCommand, usageOf } from '../parse.ts';
import { typing } from '../presentation.ts';
import { type Block, heading, line, type Result, type Text, toned } from '../result.ts';
import { FIELDS } from '../selector.ts';
import type { Word } from '../words.ts';

const SELECTOR_EXAMPLES = {
  'Maren,Tobin': 'either name; * and ? stand for any letters',
  'class=mage,priest level>=10': 'every condition must hold; a comma means or',
  'Ma* activity!=idle': 'a name comes first; != excludes',
  all: 'every bot; no order goes to all unless you say so',
};

const listing = (facts: [Text, Text][]): Block[] => (facts.length > 0 ? [{ kind: 'facts', facts }] : []);

const described = (command: Command) => ({
  name: command.name,
  usage: usageOf(command),
  summary: command.summary,
  details: command.details ?? null,
  changes: command.changes === true,
  arguments: Object.values(command.arguments ?? {}).map(({ label, about }) => ({ label, about })),
  options: pairsOf(optionsOf(command)),
  examples: command.examples ?? [],
});

const overview = (commands: readonly Command[]): Result => ({
  data: commands.map(described),
  blocks: [
    ...listing(commands.map(({ name, summary }) => [typing(`help ${name}`, name), summary])),
    line(
      'More: ',
      typing('help ', 'help COMMAND'),
      ', ',
      typing('help selectors'),
      ', ',
      typing('help activities'),
    ),
  ],
});

function manual(commands: Command[]): Result {
  const data = commands.map(described);
  const blocks = data.flatMap(({ usage, summary, details, arguments: given, options, examples }) => [
    heading(usage),
    line(`${summary}.${details ? ` ${details}` : ''}`),
    ...listing([
      ...given.map(({ label, about }): [Text, Text] => [label.split(' ')[0], about]),
      ...options.map((pair): [Text, Text] => [pair.usage, pair.about]),
      ...examples.map((example, index): [Text, Text] => [index === 0 ? 'Try' : '', typing(example)]),
    ]),
  ]);
  return { data, blocks };
}

const selectors = (): Result => ({
  data: { fields: FIELDS, examples: SELECTOR_EXAMPLES },
  blocks: [
    heading('Selectors'),
    line('They pick bots, in any letter case. Quote a value that has a space.'),
    ...listing(
      Object.entries(SELECTOR_EXAMPLES).map(([text, about]) => [typing(`bots ${text}`, text), about]),
    ),
    heading('Conditions'),
    ...listing(Object.entries(FIELDS).map(([field, about]) => [`${field}=`, about])),
  ],
});

function activityHelp(subject: Subject, types: string[]): Result {
  const data = types
    .flatMap((type) => activityNamed(subject, type) ?? [])
    .map(({ type, description, parameters }) => ({ type, description, parameters: pairsOf(parameters) }));
  const [{ type, description, parameters }] = data;
  const blocks =
    data.length > 1
      ? listing(data.map((one) => [typing(`help ${one.type}`, one.type), one.description]))
      : [
          heading(type),
          line(description),
          ...listing(parameters.map(({ usage, about }) => [usage, about])),
          ...(parameters.length === 0 ? [line(toned('muted', 'It has no parameters.'))] : []),
        ];
  return { data, blocks };
}

const topic: Argument<Word[]> = {
  label: 'TOPIC',
  about: 'a command, an Activity, selectors or activities',
  isOptional: true,
  takesRest: true,
  read: (words) => words,
  complete: (words, { repertoire: { activities } }, _isLast, commands) =>
    words.length > 1
      ? []
      : ['selectors', 'activities', ...commands.map((one) => nameOf(one)[0]), ...Object.keys(activities)].map(
          (word) => ({ text: `${word} ` }),
        ),
};

export const help = defineCommand({
  name: 'help',
  summary: 'Lists the commands, or explains one',
  examples: ['help replace', 'help travel', 'help selectors'],
  arguments: { words: topic },
  run({ commands, subject }, { words }) {
    if (words.length === 0) return overview(commands);
    const word = words[0].text.toLowerCase();
    const family = commands.filter((command) => agrees(nameOf(command), words));
    if (family.length > 0) return manual(family);
    if (/^selectors?$/.test(word)) return selectors();
    if (/^activit(y|ies)$/.test(word))
      return activityHelp(subject, Object.keys(subject.repertoire.activities));
    if (activityNamed(subject, word)) return activityHelp(subject, [word]);
    throw unknownCommand(commands, words);
  },
});
