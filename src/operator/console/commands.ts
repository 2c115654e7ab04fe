declare const checked: unique symbol;

/** A line for an emulator's console, in which every word that varies has been checked. */
export type Command = string & { [checked]: true };

/** The subject of the letters that botsys sends, by which its bots know them. */
export const LETTER_SUBJECT = 'botsys';

/** No space, quote, link or line break can pass, so no word can become another argument or command. */
function command(fixed: TemplateStringsArray, ...words: (string | number)[]): Command {
  if (!words.every((word) => /^[\p{L}\w]+$/u.test(`${word}`))) {
    throw new Error(`"${fixed[0].trim()}" takes only letters and digits`);
  }
  return String.raw(fixed, ...words) as Command;
}

/** All that botsys ever says to a console. Each is the same on the three emulators. */
export const commands = {
  serverInfo: () => command`server info`,
  playerLimit: () => command`server plimit`,
  accountHelp: () => command`help account`,
  createAccount: (account: string, password: string) => command`account create ${account} ${password}`,
  deleteAccount: (account: string) => command`account delete ${account}`,
  sendMessage: (name: string, word: string) => command`send message ${name} ${word}`,
  setLevel: (name: string, level: number) => command`character level ${name} ${level}`,
  revive: (name: string) => command`revive ${name}`,
  teleport: (name: string, placeId: number) => command`tele name ${name} ${placeId}`,
  sendMoney: (name: string, copper: number) =>
    command`send money ${name} "${LETTER_SUBJECT}" "${LETTER_SUBJECT}" ${copper}`,
  sendItem: (name: string, item: number, count: number) =>
    command`send items ${name} "${LETTER_SUBJECT}" "${LETTER_SUBJECT}" ${item}:${count}`,
};

/** Whether a command that runs twice does no more than once. A letter would come twice. */
export const isRepeatable = (line: Command): boolean =>
  /^(server (info|plimit)|help|account (create|delete)|send message|character level|revive|tele name)\b/.test(
    line,
  );
