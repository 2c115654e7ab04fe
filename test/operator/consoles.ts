import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

// Stand-ins for the emulators' consoles, as they were seen to behave. `execute` returns { ok, text };
// SOAP leaves a command unanswered if it returns { hangs: true }.

const ADMIN = { account: 'admin', password: 'open sesame' };
const LOGINS = { admin: ADMIN.password, player: ADMIN.password };

const INFO = {
  CMaNGOS: 'CMaNGOS/0.18 for Linux_x64 (little-endian)\r\nOnline players: 0',
  vMaNGOS: 'Core revision: unknown\r\nPlayers online: 0 (0 queued).',
};

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { host: '127.0.0.1', port: server.address().port };
}

function answer(command, { emulator = 'CMaNGOS', playerLimit = 500, restricted = false, execute }) {
  if (command === 'server info') return { ok: true, text: INFO[emulator] };
  if (command === 'server plimit') {
    const level = playerLimit < 0 ? 'Moderator' : 'Player';
    return {
      ok: true,
      text: `Player limits: amount ${Math.max(0, playerLimit)}, min. security level ${level}.`,
    };
  }
  if (command === 'help account') {
    return {
      ok: true,
      text: `Subcommands:\r\n    characters\r\n${restricted ? '' : '    create\r\n'}    lock`,
    };
  }
  return execute(command);
}

export async function soapConsole(options = {}) {
  const envelope = (body) =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<SOAP-ENV:Envelope xmlns:SOAP-ENV="http://schemas.xmlsoap.org/soap/envelope/" xmlns:ns1="urn:MaNGOS"><SOAP-ENV:Body>${body}</SOAP-ENV:Body></SOAP-ENV:Envelope>\r\n`;
  const fault = (words) => envelope(`<SOAP-ENV:Fault><faultstring>${words}</faultstring></SOAP-ENV:Fault>`);
  const server = createHttpServer(async (request, response) => {
    const [account, password] = atob(request.headers.authorization.slice('Basic '.length)).split(':');
    const [, command] = /<ns1:executeCommand><command>(.*)<\/command>/.exec(await text(request));
    if (LOGINS[account] !== password) return response.writeHead(401).end(fault('HTTP 401 Unauthorized'));
    if (account !== ADMIN.account) return response.writeHead(403).end(fault('HTTP 403 Forbidden'));
    const reply = answer(command, options);
    if (reply.hangs) return;
    const escaped = `${reply.text}\r\n`.replaceAll('\r', '&#xD;');
    if (reply.ok) {
      response.end(
        envelope(`<ns1:executeCommandResponse><result>${escaped}</result></ns1:executeCommandResponse>`),
      );
    } else if (options.emulator === 'vMaNGOS') response.writeHead(500).end(fault(escaped));
    else request.socket.resetAndDestroy();
  });
  return { server, soap: await listen(server), ...ADMIN };
}

export async function remoteConsole(options = {}) {
  const server = createServer((socket) => {
    let account = '';
    let isLoggedIn = false;
    socket.on('error', () => {});
    // The prompts are the database's, in any language, and come apart from the greeting.
    socket.write('Willkommen.\r\n');
    setTimeout(() => socket.write('Benutzer: '), 20);
    socket.setEncoding('utf8').on('data', (chunk) => {
      // As on vMaNGOS, whatever follows the first line of a read is lost.
      const [line] = chunk.split(/[\r\n]/);
      if (isLoggedIn) {
        socket.write(`${answer(line, options).text}\r\nman`);
        setTimeout(() => socket.write('gos>'), 1);
      } else if (account) {
        isLoggedIn = line === LOGINS[account];
        if (isLoggedIn) socket.write('+Logged in.\r\nmangos>');
        else socket.end('-Wrong pass.\r\n');
      } else if (line === ADMIN.account) {
        account = line;
        socket.write('Passwort: ');
      } else socket.end(LOGINS[line] ? '-Not enough privileges.\r\n' : '-No such user.\r\n');
    });
  });
  return { server, ra: await listen(server), ...ADMIN };
}
