import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { DEFAULT_TALK } from '../../actors/talk/talk-policy.ts';
import { DEFAULT_MARKET } from '../decision/market/share.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { type Address, formatAddress } from '../runtime/link.ts';
import { DEFAULT_FILE, DEFAULTS } from './defaults.ts';
import * as flags from './flags.ts';

/** An IPv6 address begins with a bracket, which YAML would take for a list. */
const quoted = (address: Address): string => `'${formatAddress(address)}'`;

const configTemplate = (
  realm: Address,
): string => `# Settings for botsys. A flag overrides its key, and paths are relative to this file.
# Every key is described in docs/configuration.md.

# Your emulator's logon server (realmd). Without it, bots play on the embedded realm.
realm: ${quoted(realm)}
# Which of its realms, if it lists several.
#realmName: My Realm

# What bots know of the world. "botsys import" writes it.
atlas: realm.atlas

# An administrator's way into mangosd, for "botsys accounts" and "botsys provision".
# For the remote console, write "ra: ${formatAddress({ ...realm, port: flags.REMOTE_ACCESS_PORT })}" in place of soap.
console:
  soap: ${quoted({ ...realm, port: flags.SOAP_PORT })}
  account: ADMIN
  # The password itself may stand here instead.
  password: { env: BOTSYS_CONSOLE_PASSWORD }

# PlayerLimit as in mangosd.conf, and how many of those slots bots leave to humans.
playerLimit: ${DEFAULTS.playerLimit}
freeSlots: ${DEFAULTS.freeSlots}

# How many bots play; without it, all that have accounts.
#bots: ${DEFAULTS.bots}
# "botsys accounts" makes ${DEFAULTS.accountPrefix}1, ${DEFAULTS.accountPrefix}2 and so on.
#accountPrefix: ${DEFAULTS.accountPrefix}
#activity: ${DEFAULTS.activity.type}
#loginsPerSecond: ${DEFAULTS.loginsPerSecond}

# What you want of the bots under auto, taken together: see docs/auto.md.
#auto:
#  levels: { 10-19: 30, 20-39: 30, 60: 40 }
#  activities: { quest: 60, grind: 10, gather: 15, craft: 10, idle: 5 }
#  online: { '04:00': 20%, '19:00': 100% }

# Each bot draws a lasting persona. Set or narrow it for all here, or write "personas: off": see docs/personas.md.
#personas:
#  traits: { boldness: 0-0.5, chattiness: 0.8 }
#  keepHours: false

# How much bots talk, emote and look for groups; or write "talk: off". See docs/talk.md.
#talk:
#  botLinesPerMinute: ${DEFAULT_TALK.botLinesPerMinute}
#  placeLinesPerMinute: ${DEFAULT_TALK.placeLinesPerMinute}
#  channelLinesPerHour: ${DEFAULT_TALK.channelLinesPerHour}
#  channel: ${DEFAULT_TALK.channel}
#  buffs: ${DEFAULT_TALK.buffs}

# The players whom every bot obeys, in a group or not. See docs/chat-commands.md.
#masters: [Yourname]
# Whether their "summon" teleports a bot, by the console.
#summonTeleports: false

# Whose invitations, !group and !run the bots under auto answer: anyone, or masters. See docs/parties.md.
#groupsWith: anyone

# The most that all bots together hold at the auction house, and spend there; 0 turns either off.
# Friends may whisper a bot for spare supplies, and mailTo is sent spare materials: see docs/market.md.
market:
  listings: ${DEFAULT_MARKET.listings}
  goldPerDay: ${DEFAULT_MARKET.goldPerDay}
#  friends: [Maren]
#  mailTo: { alliance: Banker, horde: Hoarder }

# A language model that words the bots' lines, and understands masters' plain words. What players say to
# bots is sent to this address: see docs/language-model.md.
#model:
#  url: http://127.0.0.1:11434/v1
#  name: llama3.2
#  key: { env: BOTSYS_MODEL_KEY }

# Ways that the navmesh lacks. "botsys link" records one.
#links: [links.yaml]

# Tactics for particular fights (docs/party-combat.md).
#tactics: [tactics.yaml]

# Your own Activities, chat commands and profiles (docs/scripting.md). They run with all of your rights.
#scripts: [patrol.ts]

# Bots of your own choosing, which come first. One without a password is made by "botsys accounts".
#accounts:
#  - { account: healer, name: Maren, class: priest, race: dwarf, provision: { level: 40 } }
#  - { account: mine, password: { env: MY_PASSWORD }, name: Oldfriend }

# What "botsys provision" does to every bot. Nothing else reads this.
#provision:
#  level: 20
#  spells: true
#  gear: uncommon

# The folder for the bots' passwords, the token and the log.
data: ${DEFAULTS.data}

# Where the gateway listens.
#host: ${DEFAULTS.host}
#port: ${DEFAULTS.port}
`;

function writeConfig({
  config,
  realm = { host: flags.LOOPBACK, port: flags.LOGON_PORT },
}: {
  config: string;
  realm?: Address;
}): void {
  try {
    writeFileSync(config, configTemplate(realm), { flag: 'wx', mode: 0o600 });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw new InputError(
      exists ? `${config} exists, and is left as it is` : `cannot write ${config}: ${messageOf(error)}`,
    );
  }
  console.log(
    `wrote ${config}; check realm and console in it, then run botsys import, accounts, doctor and start`,
  );
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a commented config for your own realm')
    .option('--config <FILE>', 'where to write it; never over an existing file', flags.path, DEFAULT_FILE)
    .option(
      '--realm <HOST:PORT>',
      `your logon server (default: ${flags.LOOPBACK}:${flags.LOGON_PORT})`,
      flags.realmAddress,
    )
    .action(writeConfig);
}
