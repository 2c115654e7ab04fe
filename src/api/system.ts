import type { Connection, ConnectOptions, System, SystemOptions } from './types.ts';

// The realm, the store and the gateway are loaded on first use, so that importing botsys is quick.

/**
 * What `botsys start` runs. It takes no signals, prints nothing and sets no flags of V8's, and several can run
 * side by side. The bots begin to log in as it resolves.
 *
 * @example
 * const system = await createSystem({ bots: 10, activity: 'quest', port: 0 });
 * console.log(system.url);
 * await system.stop();
 */
export const createSystem = async (options: SystemOptions = {}): Promise<System> =>
  (await import('./open-system.ts')).openSystem(options);

/**
 * One bot, which is in the world and idle when this resolves.
 *
 * @example
 * const bot = await connect({ realm: '127.0.0.1:3724', atlas: 'realm.atlas', account: 'ALDA', password });
 * await bot.do({ type: 'travel', to: 'Goldshire' });
 * await bot.stop();
 */
export const connect = async (options: ConnectOptions = {}): Promise<Connection> =>
  (await import('./open-system.ts')).openConnection(options);
