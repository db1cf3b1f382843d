import { showDialog } from "./dialog.js";
import { button, element } from "./dom.js";
import { fragmentOf, isSeed } from "./link.js";
import { nameOf } from "./mod.js";

/** Several chat programs cut a message here. */
const SHORT_ENOUGH = 2000;

/** A link to such a host opens nothing on another computer. */
const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** Shows the link to a mod, and copies it. seed is the one to offer, if any. */
export function showShare(files, seed) {
  const link = element("textarea", { id: "link", readOnly: true, rows: 3, ariaLabel: "The link" });
  const seeded = element("input", { id: "seeded", type: "checkbox" });
  const number = element("input", { id: "seed", value: seed ?? "1", inputMode: "numeric", ariaLabel: "Seed" });
  const note = element("p", { id: "link-note", role: "status" });
  const copying = button("Copy link", copy, { className: "primary" });
  const sending = button("Send…", send, { hidden: !navigator.share });
  let latest = 0;

  function say(start) {
    const { length } = link.value;
    const caution = length > SHORT_ENOUGH ? " Some chat programs cut a link this long; mail does not." : "";
    note.textContent = `${start} It has ${length.toLocaleString("en")} characters.${caution}`.trim();
  }

  async function copy() {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      say("Copied.");
    } catch {
      say("Copy the link from the box.");
    }
  }

  function send() {
    navigator.share({ title: nameOf(files), url: link.value }).catch(() => say("It was not sent."));
  }

  async function make() {
    const attempt = ++latest;
    const wanted = seeded.checked ? number.value.trim() : undefined;
    let address = "";
    let trouble = "";
    try {
      if (seeded.checked && !isSeed(wanted)) throw new Error("A seed is a whole number of up to 19 digits.");
      address = new URL(`.${await fragmentOf(files, wanted)}`, location.href).href;
    } catch (error) {
      trouble = error.message;
    }
    if (attempt !== latest) return false;
    link.value = address;
    copying.disabled = sending.disabled = Boolean(trouble);
    note.className = trouble ? "complaint" : "";
    if (trouble) note.textContent = trouble;
    else say("");
    return !trouble;
  }

  seeded.onchange = async () => (await make()) && copy();
  number.oninput = () => {
    seeded.checked = true;
    make();
  };
  const reach = THIS_COMPUTER.test(location.hostname)
    ? " It opens only on this computer, which serves the site. For a friend, host the site or send the mod's files."
    : "";
  const about = `The link holds all of the mod's files. Nothing is uploaded.${reach}`;
  const choice = element("p", { className: "seed" }, element("label", {}, seeded, " Start on the seed"), number);
  showDialog(`Share ${nameOf(files)}`, [about, link, choice, note])
    .querySelector(".ways")
    .prepend(copying, sending);
  seeded.onchange();
}
