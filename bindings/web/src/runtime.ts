// The WebAssembly instance: loading it, its memory, and its statuses.
import { AuteurError } from "./error.js";
import * as abi from "./generated/abi.js";

interface Exports extends abi.Calls {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (size: number) => number;
  free: (address: number) => void;
  bridge_world: (hasBlocked: number) => number;
  bridge_line: () => number;
  bridge_custom: (style: number) => number;
  bridge_take_read: (status: number, take: number, actors: number, events: number, error: number, size: number) => void;
  bridge_take_find: (take: number, name: number) => bigint;
}

export const errorCapacity = 1024;
const slotSize = 8192;
const decoder = new TextDecoder();

export let c: Exports;
/** Made anew whenever memory grows, so never keep it across a call. */
export let heap: DataView;
/** Addresses that every call shares: its status, its structs and results, and the cause of a refusal. */
export let status = 0,
  slot = 0,
  cause = 0;

/**
 * How many calls that may call back are under way, and what a callback threw. That must not unwind through C++, so it
 * waits here until the call has returned.
 */
export const calling: { depth: number; failure?: { error: unknown } } = { depth: 0, failure: undefined };

export function fail(error: unknown): 0 {
  calling.failure ??= { error };
  return 0;
}

export function requireLoaded(): void {
  if (status === 0) throw new AuteurError("notLoaded", "Auteur is not loaded: call `await load()` first");
}

export async function instantiate(
  source: BufferSource | WebAssembly.Module,
  host: WebAssembly.ModuleImports,
): Promise<void> {
  const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  const imports: WebAssembly.Imports = {
    host,
    env: { emscripten_notify_memory_growth: viewMemory },
    wasi_snapshot_preview1: system,
  };
  c = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  viewMemory();
  c._initialize();
  [slot, cause, status] = [slotSize, errorCapacity, abi.layouts.status.sizeof].map(allocate);
}

function viewMemory(): void {
  heap = new DataView(c.memory.buffer);
}

// A C++ library that prints a message before it aborts links these. The module has no files.
const badFile = 8;
const system: WebAssembly.ModuleImports = {
  fd_close: () => badFile,
  fd_seek: () => badFile,
  fd_write: () => badFile,
};

export function allocate(size: number): number {
  const address = c.malloc(size);
  if (address === 0) throw new AuteurError("failed", "there is not enough memory");
  return address;
}

export const wordAt = (address: number): number => heap.getUint32(address, true);

export function textAt(address: number): string {
  const bytes = new Uint8Array(c.memory.buffer, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** Throws what a callback threw during the last call, or else that call's refusal. */
export function check(): void {
  const { failure } = calling;
  if (failure) {
    calling.failure = undefined;
    throw failure.error;
  }
  const code = abi.statusCodeWords[wordAt(status + abi.layouts.status.code)];
  if (code !== "ok") throw new AuteurError(code, textAt(wordAt(status + abi.layouts.status.message)));
}
