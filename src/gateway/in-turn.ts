import { Turns } from './turns.ts';

const turns = new Turns();

/** For a request that has many pieces of work: however many ask, a frame waits for one slice of them. */
export const inTurn = <Result>(work: () => Result): Promise<Result> =>
  new Promise((resolve, reject) =>
    turns.run(() => {
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    }),
  );
