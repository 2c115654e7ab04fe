import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commands } from '../../src/operator/console/commands.ts';
import { ServerConsole } from '../../src/operator/console/server-console.ts';
import { remoteConsole, soapConsole } from './consoles.ts';

async function open(settings) {
  const serverConsole = await ServerConsole.open(settings);
  onTestFinished(() => serverConsole.close());
  return serverConsole;
}

describe.each([
  ['SOAP', soapConsole, 'SOAP.Enabled = 1'],
  ['remote access', remoteConsole, 'Ra.Enable = 1'],
])('%s', (_, start, setting) => {
  test.each(['CMaNGOS', 'vMaNGOS'])(
    '%s answers each command in turn, past one that fails',
    async (emulator) => {
      const execute = (command) => ({ ok: !command.includes('Nobody'), text: command });
      const serverConsole = await open(await start({ emulator, execute, playerLimit: 120 }));
      const replies = await Promise.all(
        ['Alda', 'Nobody', 'Zoë'].map((name) => serverConsole.run(commands.revive(name))),
      );
      expect([replies[0].trim(), replies[2].trim()]).toEqual(['revive Alda', 'revive Zoë']);
      expect(serverConsole.emulator).toBe(emulator);
      expect(await serverConsole.playerLimit()).toEqual({ limit: 120, staffOnly: false });
    },
  );

  test.each([
    [{ password: 'hunter2' }, 'refused the account admin or its password'],
    [{ account: 'nobody' }, 'refused the account nobody'],
    [{ account: 'player' }, 'account set gmlevel player 3'],
    [
      { password: { env: 'BOTSYS_TEST_UNSET' } },
      'BOTSYS_TEST_UNSET, for the password of the console, is not set',
    ],
  ])('%j is explained', async (change, words) => {
    const { message } = await open({ ...(await start()), ...change }).catch((error) => error);
    expect(message).toContain(words);
    expect(message).not.toMatch(/hunter2|sesame/);
  });

  test('a console that is off names its setting', async () => {
    const { server, ...settings } = await start();
    server.close();
    await expect(open(settings)).rejects.toThrow(setting);
  });
});

describe('SOAP that leaves a command unanswered', () => {
  /** The first `hangs` commands time out as soon as the server has them. */
  async function hanging(hangs) {
    let timeout = new AbortController();
    const spy = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => {
      timeout = new AbortController();
      return timeout.signal;
    });
    onTestFinished(() => spy.mockRestore());
    const heard = [];
    const execute = (command) => {
      if (heard.push(command) > hangs) return { ok: true, text: 'done' };
      timeout.abort();
      return { hangs: true };
    };
    return { heard, serverConsole: await open(await soapConsole({ emulator: 'vMaNGOS', execute })) };
  }

  test('is asked again', async () => {
    const { heard, serverConsole } = await hanging(1);
    expect(await serverConsole.run(commands.createAccount('BOT1', 'X'))).toContain('done');
    expect(heard).toEqual(['account create BOT1 X', 'account create BOT1 X']);
  });

  test('is given up at the second try, with the commands that wait', async () => {
    const { heard, serverConsole } = await hanging(9);
    const runs = ['Alda', 'Bran'].map((name) => serverConsole.run(commands.revive(name)).catch(String));
    expect(await Promise.all(runs)).toEqual(Array(2).fill(expect.stringContaining('gave no answer in 20 s')));
    expect(heard).toEqual(['revive Alda', 'revive Alda']);
  });

  test.each([commands.sendMoney('Alda', 5), commands.sendItem('Alda', 25, 1)])(
    'never hears %s twice',
    async (command) => {
      const { heard, serverConsole } = await hanging(1);
      await expect(serverConsole.run(command)).rejects.toThrow('gave no answer');
      expect(heard).toEqual([command]);
    },
  );
});

test.each([
  ['CMaNGOS', 'Ra.Restricted = 0'],
  ['vMaNGOS', 'Ra.Stricted = 0'],
])('restricted remote access on %s needs %s', async (emulator, setting) => {
  const restricted = await open(await remoteConsole({ emulator, restricted: true }));
  await expect(restricted.checkAccountRights()).rejects.toThrow(setting);
  await (await open(await remoteConsole({ emulator }))).checkAccountRights();
});

test.each(['a b', 'a\r\nserver exit', 'a"', "a'", '|Hplayer:a|h', '</command>', '', 'a\n'])(
  '%j cannot be a word of a command',
  (word) => {
    expect(() => commands.setLevel(word, 1)).toThrow('only letters and digits');
  },
);

test('a command that is built has its own number of words', () => {
  const check = (name) => {
    let command = 'revive refused';
    try {
      command = commands.revive(name);
    } catch {}
    expect(command).toMatch(/^revive [^\s"'<>&|]+$/);
  };
  fc.assert(
    fc.property(fc.oneof(fc.string({ maxLength: 3 }), fc.string({ unit: 'binary', maxLength: 3 })), check),
    { seed: 1 },
  );
});
