import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const surfaces = EditorView.theme(
  {
    "&": { height: "100%", color: "var(--text)", fontSize: "clamp(13px, 0.78vw, 16px)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-content": { padding: "8px 0" },
    ".cm-cursor": { borderLeft: "2px solid var(--lamp)" },
    ".cm-gutters": { background: "var(--panel)", color: "#646b84", border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "transparent" },
    "&.cm-focused .cm-activeLine": { background: "#f2c75c0d" },
    "&.cm-focused .cm-activeLineGutter": { color: "var(--lamp)" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "var(--selection)",
    },
    ".cm-lintRange-error": { backgroundColor: "#ff8a7a26" },
    ".cm-tooltip, .cm-panels": { background: "var(--raised)", border: "1px solid var(--border)" },
    ".cm-tooltip-lint": { maxWidth: "360px" },
    ".cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "var(--selection)", color: "var(--bright)" },
    ".cm-completionDetail": { color: "var(--dim)", fontStyle: "normal" },
  },
  { dark: true },
);

const words = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--lamp)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--violet)" },
  { tag: tags.comment, color: "var(--dim)" },
  { tag: tags.standard(tags.variableName), color: "var(--blue)" },
]);

export const theme = [surfaces, syntaxHighlighting(words)];
