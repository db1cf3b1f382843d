import { byId, element } from "./dom.js";

/** What the game calls the editor's text. */
const FILE = "draft.lua";

/** A fault inside the game's own scripts belongs to the line of the draft that called them. */
function lineOf({ file, line, traceback }) {
  if (file === FILE) return line;
  const call = traceback.find((frame) => frame.startsWith(`at ${FILE}:`));
  return call ? Number.parseInt(call.split(":")[1], 10) : 0;
}

/** The list under the editor, and the marks in it. */
export class Problems {
  #editor;
  #open;
  #all = [];
  #shownKey;

  /** open shows the draft with a key. */
  constructor(editor, open) {
    this.#editor = editor;
    this.#open = open;
  }

  /** Replaces them all. draft is the { key, text } that their lines count in, or null. */
  set(problems, draft) {
    this.#all = [];
    this.add(problems, draft);
  }

  add(problems, draft) {
    const added = problems.map((problem) => ({
      key: draft?.key,
      source: draft?.text,
      line: draft ? lineOf(problem) : 0,
      severity: ["error", "fault"].includes(problem.kind) ? "error" : "warning",
      message: (problem.file && problem.file !== FILE ? `${problem.file}:${problem.line}: ` : "") + problem.message,
    }));
    this.#all.push(...added.filter((a) => !this.#all.some((b) => a.line === b.line && a.message === b.message)));
    this.showFor(this.#shownKey);
    const first = added.find((problem) => this.#isMarked(problem));
    if (first) this.#editor.reveal(first, false);
  }

  get hasErrors() {
    return this.#all.some(({ severity }) => severity === "error");
  }

  #isMarked({ key, line }) {
    return line > 0 && key === this.#shownKey;
  }

  showFor(key) {
    this.#shownKey = key;
    this.#editor.mark(this.#all.filter((problem) => this.#isMarked(problem)));
    byId("problems").replaceChildren(...this.#all.map((problem) => this.#row(problem)));
  }

  #row(problem) {
    const onclick = () => {
      this.#open(problem.key);
      this.#editor.reveal(problem, true);
      this.#editor.focus();
    };
    const place = problem.line > 0 ? element("button", { type: "button", onclick }, `line ${problem.line}`) : "";
    return element("li", { className: problem.severity }, place, problem.message);
  }
}
