import { createHash } from "node:crypto";

/** A stream of choices that depends on its seed alone. */
export class Random {
  #seed;
  #words = [];
  #blocks = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  fraction() {
    if (this.#words.length === 0) {
      const block = createHash("sha512").update(`${this.#seed}/${this.#blocks++}`).digest();
      for (let at = 0; at < block.length; at += 4) this.#words.push(block.readUInt32LE(at));
    }
    return this.#words.pop() / 2 ** 32;
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick(options) {
    return options[this.between(0, options.length - 1)];
  }

  /** The usual value, or with the given probability one of the odd ones. */
  usually(usual, probability, oddities) {
    return this.chance(probability) ? this.pick(oddities) : usual;
  }

  several(least, most, make) {
    return Array.from({ length: this.between(least, most) }, make);
  }
}
