const fits = (message, wanted) =>
  typeof wanted === 'function'
    ? wanted(message)
    : Object.entries(wanted).every(([field, value]) => message[field] === value);

/** What a client has heard since some moment. Each message has its fields, and `packet` and `atMs`. */
export class Tape {
  #probe;
  #from;

  constructor(probe) {
    this.#probe = probe;
    this.#from = probe.heard.length;
    this.startMs = probe.run.realm.now();
  }

  /** `wanted` is some fields' values, or a test. */
  all(packet, wanted = {}) {
    return this.#probe.heard
      .slice(this.#from)
      .filter((message) => message.packet === packet && fits(message, wanted));
  }

  /** The first such message, waiting for it if need be. */
  async first(packet, wanted = {}, withinMs = undefined) {
    return (await this.several(1, packet, wanted, withinMs))[0];
  }

  several(count, packet, wanted = {}, withinMs = undefined) {
    const found = [];
    let next = this.#from;
    const { heard, run } = this.#probe;
    const hasEnough = () => {
      for (; next < heard.length; next++) {
        if (heard[next].packet === packet && fits(heard[next], wanted)) found.push(heard[next]);
      }
      return found.length >= count && found.slice(0, count);
    };
    const what = typeof wanted === 'function' ? String(wanted) : JSON.stringify(wanted);
    return run.until(`${count} ${packet} ${what}`, hasEnough, withinMs);
  }

  /** Those of these packets that came, in the order of their first coming. */
  orderOf(packets) {
    const came = new Set(this.#probe.heard.slice(this.#from).map(({ packet }) => packet));
    return [...came].filter((packet) => packets.includes(packet));
  }
}
