// The Lua API's names for completion, from the stubs that are generated for desktop editors.
import site from "site.json";

/** Members by class, with the globals under "", and the values of each kind of id. */
function read(stubs) {
  const members = new Map([["", []]]);
  const ids = new Map();
  const add = (owner, option) => members.set(owner, [...(members.get(owner) ?? []), option]);
  let owner = "";
  let info = "";
  for (const line of stubs.split("\n")) {
    const [, tag, name, rest] = line.match(/^---@(\w+) (?:waydown\.)?(\w+)\??:? ?(.*)/) ?? [];
    const [, holder, called, parameters] = line.match(/^function (?:(\w+)[.:])?(\w+)(\(.*\))/) ?? [];
    const global = line.match(/^(\w+) = \{\}/)?.[1];
    if (tag === "class") owner = name;
    if (tag === "field") add(owner, { label: name, info: rest });
    if (tag === "alias") ids.set(name, rest.match(/(?<=")[\w:]+(?=")/g) ?? []);
    if (called) add(holder ?? "", { label: called, detail: parameters, info });
    if (global && !["dev", "expect"].includes(global)) add("", { label: global, info });
    if (/^---[^@]/.test(line)) info = line.slice(3);
    if (line === "") info = "";
  }
  return { members, ids };
}

const { members, ids } = read(site.stubs);
const membersOf = (owner) => members.get(owner) ?? [];
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export const globalNames = new Set(membersOf("").map(({ label }) => label));

/** The kind of id that a string is, by the word before it. */
const ID_KINDS = [
  [/^(on|emit)$/, "EventId"],
  [/^(before|action)$/, "ActionId"],
  [/^refuse$/, "MessageId"],
  [/^stat$/, "StatId"],
  [/^(give|item)$/, "ItemId"],
  [/status$/, "StatusId"],
  [/^(like|spawn|is|become|find|type|monster|feature|tile)$/, "TypeId"],
];

/** Nothing says what type a variable has, so its name has to. */
function classOf(name) {
  if (globalNames.has(name)) return name;
  return { level: "Level", event: "Event", act: "Act", cell: "Cell", room: "Room" }[name] ?? "Entity";
}

function optionsAt(before, above) {
  if (before.includes("--")) return [];
  if (before.replace(/[^"]/g, "").length % 2 === 1) {
    const word = before.match(/(\w+)\W*"[\w:.]*$/)?.[1];
    if (word === "require") return site.modules.map((label) => ({ label }));
    if (before.includes("define.")) return []; // a new id
    const kind = ID_KINDS.find(([pattern]) => pattern.test(word))?.[1];
    return (ids.get(kind) ?? []).map((label) => ({ label }));
  }
  const holder = before.match(/(\w+)[.:]\w*$/)?.[1];
  if (holder) return /^(math|string|table|\d+)$/.test(holder) ? [] : membersOf(classOf(holder));

  // A word that opens a line one level inside a definition is one of its keys.
  const outermost = above.split("\n").findLast((line) => /^\S/.test(line));
  const registry = outermost?.match(/^(?:define|patch)\.(\w+)/)?.[1];
  return registry && /^ {1,2}\w*$/.test(before) ? membersOf(`${capitalised(registry)}Spec`) : membersOf("");
}

/** A completion source for CodeMirror. */
export function complete({ state, pos, explicit }) {
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  if (before.length > 400) return null;
  const word = before.match(/(?<=")[\w:.]*$|\w*$/)[0];
  if (!word && !explicit && !/\w[.:]$/.test(before)) return null;
  const above = state.sliceDoc(Math.max(0, pos - 5000), pos);
  return { from: pos - word.length, options: optionsAt(before, above), validFor: /^\w*$/ };
}
