import { directions } from "./custom.js";
import { AuteurError } from "./error.js";
import { c, instantiate, requireLoaded, textAt } from "./runtime.js";
import { queries } from "./world.js";

/** The address of auteur.wasm, its bytes, or the compiled module. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

interface NodeProcess {
  getBuiltinModule?: (name: "node:fs/promises") => { readFile: (url: URL) => Promise<BufferSource> };
}

let loading: Promise<void> | undefined;

async function bytesAt(address: string | URL): Promise<BufferSource> {
  // Asked for in this way, Node's module is not seen by bundlers.
  const files = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("node:fs/promises");
  if (files && String(address).startsWith("file:")) return files.readFile(new URL(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

async function start(source: WasmSource): Promise<void> {
  const named = typeof source === "string" || source instanceof URL;
  try {
    await instantiate(named ? await bytesAt(source) : source, { ...queries, ...directions });
  } catch (error) {
    loading = undefined;
    const why = error instanceof Error ? error.message : String(error);
    const name = named ? String(source) : "auteur.wasm";
    throw new AuteurError("notLoaded", `could not load ${name}: ${why}`, { cause: error });
  }
}

/** Loads the runtime, by default from beside this file. Await it once, before anything else. Later calls do nothing. */
export function load(source?: WasmSource): Promise<void> {
  return (loading ??= Promise.resolve().then(() => start(source ?? new URL("./auteur.wasm", import.meta.url))));
}

/** Of the runtime that is loaded, such as "1.1.0". */
export function version(): string {
  requireLoaded();
  return textAt(c.auteur_version());
}
