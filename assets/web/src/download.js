import site from "site.json";

/** Returns what this browser lacks, in words for the player, or null. */
export function shortcoming() {
  if (location.protocol === "file:") {
    return "A browser does not run this page from a folder. Put the folder on a web server, or run `make serve`.";
  }
  if (typeof WebAssembly !== "object") {
    return "Waydown needs WebAssembly, which this browser lacks or has turned off, as strict security modes do.";
  }
  if (typeof DecompressionStream !== "function") {
    return "This browser is too old to unpack the game. Any Firefox, Chrome, Edge or Safari from 2024 on can.";
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return "Waydown needs WebGL 2, which this browser lacks or has turned off. Try turning on graphics acceleration in its settings.";
  }
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
  return null;
}

/** Fetches and compiles the game. It is shipped packed, because many hosts would send it as it is. */
export async function downloadProgram(progress) {
  const response = await fetch(site.program.name);
  if (!response.ok) throw new Error(`${site.program.name}: the server answered ${response.status}`);

  // A host may declare the packing, and then the browser has undone it already.
  const isPacked = (start) => start?.[0] === 0x1f;
  const pieces = [];
  let received = 0;
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    received += piece.value.length;
    progress(received / (isPacked(pieces[0]) ? site.program.packed : site.program.size), site.program.packed);
  }

  let stream = new Blob(pieces).stream();
  if (isPacked(pieces[0])) stream = stream.pipeThrough(new DecompressionStream("gzip"));
  try {
    return await WebAssembly.compile(await new Response(stream).arrayBuffer());
  } catch (cause) {
    throw new Error(`${site.program.name} is damaged, or this browser cannot run it (${cause.message})`, { cause });
  }
}
