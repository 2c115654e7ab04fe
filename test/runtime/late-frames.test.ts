import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { runFrames } from '../../src/runtime/frame-loop.ts';
import { TcpNetwork } from '../../src/runtime/tcp-network.ts';

const CLIENTS = 100;

test('a loop that never catches up accepts many connections between two frames', async () => {
  const listener = await new TcpNetwork().listen({ host: '127.0.0.1', port: 0 });
  const sockets = Array.from({ length: CLIENTS }, () => connect(listener.address).on('error', () => {}));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    listener.close();
  });
  await once(sockets[0], 'connect');
  const frames = await new Promise((resolve) => {
    let [frames, accepted] = [0, 0];
    const stop = runFrames(() => {
      frames++;
      while (listener.accept()) accepted++;
      if (accepted < CLIENTS) return;
      stop();
      resolve(frames);
    }, Number.POSITIVE_INFINITY);
  });
  expect(frames).toBeLessThan(CLIENTS / 2);
});
