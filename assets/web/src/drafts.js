import site from "site.json";

/** Each example has a draft of its own, so that picking another loses nothing. */
export class Drafts {
  #storage;
  /** Text for which the browser had no room. */
  #unkept = new Map();

  constructor(storage) {
    this.#storage = storage;
    this.examples = site.examples;
    const picked = storage.get("picked");
    this.picked = this.#example(picked) ? picked : this.examples[0].key;
  }

  #example(key) {
    return this.examples.find((example) => example.key === key);
  }

  pick(key) {
    this.picked = key;
    this.#storage.set("picked", key);
  }

  original(key = this.picked) {
    return this.#example(key).text;
  }

  text(key = this.picked) {
    return this.#unkept.get(key) ?? this.#storage.get(`draft:${key}`) ?? this.original(key);
  }

  /** Keeps the text of the picked draft. One that is as it came follows later versions of its example. */
  write(text) {
    if (text === this.text()) return; // it came from another tab, which may have gone on since
    this.#unkept.delete(this.picked);
    if (text === this.original()) this.#storage.remove(`draft:${this.picked}`);
    else if (!this.#storage.set(`draft:${this.picked}`, text)) this.#unkept.set(this.picked, text);
  }

  get allKept() {
    return this.#unkept.size === 0;
  }

  /** The { key, text } that last loaded without an error, or null. */
  get applied() {
    try {
      const { key, text } = JSON.parse(this.#storage.get("applied"));
      return typeof text === "string" ? { key, text } : null;
    } catch {
      return null; // there is none, or it is damaged
    }
  }

  /** Returns whether it could be kept. */
  keepApplied(applied) {
    return this.#storage.set("applied", JSON.stringify(applied));
  }
}

/** The id in the comments that open a mod, if it can name a file. The game takes "draft" for a mod without one. */
export function idOf(text) {
  const header = text.match(/^(\s*--.*)*/)[0];
  return header.match(/^\s*--+\s*id\s*:\s*["']?([\w-]{1,64})["']?\s*$/im)?.[1] ?? "draft";
}

const DEFINITION = /^[ \t]*(?:define|patch)\.(?:item|monster|feature|status|tile)\s*\(\s*["']([\w:.-]+)["']/gm;

/** The id of the last thing that is defined or patched before a place in a text, or else of the first after it. */
export function thingAt(text, place) {
  const things = [...text.matchAll(DEFINITION)].filter((match) => match[1] !== "hero");
  // A status is mostly there for the sake of something else.
  const fallback = things.find((match) => !match[0].includes(".status")) ?? things[0];
  return (things.findLast((match) => match.index <= place) ?? fallback)?.[1];
}
