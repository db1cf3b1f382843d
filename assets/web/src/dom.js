export const byId = (id) => document.getElementById(id);

/** Makes an element. A child that is a string becomes text, whatever is in it. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Puts a line in the header, where it is seen with the editor hidden too. */
export function warn(text) {
  byId("warning").textContent = text;
}
