import { byId, element, warn } from "./dom.js";
import { Drafts, idOf, thingAt } from "./drafts.js";
import { Editor } from "./editor.js";
import { Problems } from "./problems.js";

const NO_ROOM = "The browser has no room for your draft. Download it, or give up some saved runs.";
const EXCUSE_MS = 4000;

/** The editor and its buttons. */
export class Playground {
  #game;
  #drafts;
  #editor;
  #problems;
  /** The { key, text } that the game runs, and the one that it has just refused. Either may be null. */
  #inForce = null;
  #refused = null;
  /** Holds the notices that come during a load. */
  #heard = null;
  /** What the buttons have asked for is done in order. */
  #work = Promise.resolve();
  #jobs = 0;
  /** Why a button did nothing, for a few seconds. */
  #excuse = null;

  constructor(game, storage) {
    this.#game = game;
    this.#drafts = new Drafts(storage);
    this.#editor = new Editor(byId("editor"), (edited) => this.#changed(edited));
    this.#problems = new Problems(this.#editor, (key) => this.#open(key));
    byId("drafts").append(...this.#drafts.examples.map(({ key }) => element("option", { value: key })));
    this.#open(this.#drafts.picked);

    byId("drafts").onchange = ({ target }) => this.#open(target.value);
    byId("reset").onclick = () => {
      this.#editor.replace(this.#drafts.original());
      this.focus(); // for Ctrl+Z
    };
    byId("download").onclick = () => this.#download();
    byId("apply").onclick = () => this.apply();
    byId("unload").onclick = () => this.#do(() => this.#load(null));
    byId("give").onclick = () => this.#give();
    byId("again").onclick = () => this.press("f5");
    byId("rewind").onclick = () => this.press("f6");
    storage.watch((key) => key.startsWith("draft:") && this.#editor.replace(this.#drafts.text()));
    addEventListener("beforeunload", (event) => this.#drafts.allKept || event.preventDefault());
  }

  get #shown() {
    return { key: this.#drafts.picked, text: this.#editor.text };
  }

  #open(key) {
    if (!this.#drafts.examples.some((example) => example.key === key)) return;
    this.#drafts.pick(key);
    this.#editor.open(key, this.#drafts.text());
    this.#problems.showFor(key);
    this.refresh();
  }

  #changed(edited) {
    if (edited) {
      const wereKept = this.#drafts.allKept;
      this.#drafts.write(this.#editor.text);
      if (this.#drafts.allKept !== wereKept) warn(wereKept ? NO_ROOM : "");
    }
    this.refresh();
  }

  #do(job) {
    this.#jobs++;
    this.refresh();
    this.#work = this.#work
      .then(job)
      .catch(reportError)
      .finally(() => {
        this.#jobs--;
        this.refresh();
      });
    return this.#work;
  }

  /** Puts a draft, or null for none, in force. Returns whether it loaded. */
  async #load(draft) {
    this.#heard = [];
    this.#excuse = null;
    const { problems } = await this.#game.ask("apply", draft?.text ?? "");
    const loaded = problems.length === 0;
    this.#problems.set(problems, draft);
    this.#refused = loaded ? null : draft;
    if (loaded) {
      this.#inForce = draft;
      if (!this.#drafts.keepApplied(draft)) warn(NO_ROOM);
    }
    this.#problems.add(this.#heard, this.#inForce);
    this.#heard = null;
    return loaded;
  }

  /** Is for a game that has just started, which it always does without a mod. Resolves once the game is showing. */
  resume(withMod) {
    this.#inForce = this.#refused = null;
    this.#problems.set([], null);
    const { applied } = this.#drafts;
    return this.#do(() => (withMod && applied ? this.#load(applied) : this.#game.ask("describe")));
  }

  notice(problem) {
    if (this.#heard) this.#heard.push(problem);
    else this.#problems.add([problem], this.#inForce);
    this.refresh();
  }

  apply() {
    const draft = this.#shown;
    if (this.#game.running) this.#do(() => this.#load(draft));
  }

  #give() {
    const draft = this.#shown;
    const thing = thingAt(draft.text, this.#editor.cursor);
    this.#do(async () => {
      if (draft.text !== this.#inForce?.text && !(await this.#load(draft))) return;
      if (await this.#ask("give", thing)) this.#game.focus();
    });
  }

  /** A key that is held may get only so far ahead of the game. */
  press(key) {
    if (this.#game.running && this.#jobs < 3) this.#do(() => this.#ask("press", key));
  }

  async #ask(kind, text) {
    const { problems } = await this.#game.ask(kind, text);
    if (problems.some(({ file }) => file)) this.#problems.add(problems, this.#inForce);
    else this.#makeExcuse(problems[0]);
    return problems.length === 0;
  }

  #makeExcuse(problem) {
    this.#excuse = problem;
    setTimeout(() => {
      if (this.#excuse === problem) this.#excuse = null;
      this.refresh();
    }, EXCUSE_MS);
  }

  #download() {
    const { text } = this.#editor;
    const href = URL.createObjectURL(new Blob([text], { type: "text/x-lua" }));
    element("a", { href, download: `${idOf(text)}.lua` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  focus() {
    this.#editor.focus();
  }

  #status(text) {
    const running = this.#inForce ? `the last "${idOf(this.#inForce.text)}" that loaded` : "no mod";
    if (!this.#game.running) return ["idle", "The game is not running."];
    if (this.#jobs > 0) return ["busy", "Working…"];
    if (this.#excuse) return ["changed", `Nothing done: ${this.#excuse.message}.`];
    if (text === this.#refused?.text) return ["bad", `Not applied. The game runs on with ${running}.`];
    if (text !== this.#inForce?.text) return ["changed", `Not applied yet. The game has ${running}.`];
    return this.#problems.hasErrors
      ? ["bad", "Applied, but something failed."]
      : ["good", "Applied. The game runs this."];
  }

  refresh() {
    const { text } = this.#editor;
    const thing = thingAt(text, this.#editor.cursor);
    [byId("status").dataset.tone, byId("status").textContent] = this.#status(text);
    byId("thing").textContent = thing ?? "";
    for (const id of ["apply", "again", "rewind"]) byId(id).disabled = !this.#game.running;
    byId("give").disabled = !this.#game.running || !thing;
    byId("unload").hidden = !this.#game.running || !this.#inForce;
    byId("reset").disabled = text === this.#drafts.original();
    byId("drafts").value = this.#drafts.picked;
    this.#drafts.examples.forEach(({ key, name, text: original }, index) => {
      byId("drafts").options[index].text = this.#drafts.text(key) === original ? name : `${name} (edited)`;
    });
  }
}
