// The WebAssembly instance: loading it, its memory, and its statuses.
import * as abi from "./abi.js";
import { AuteurError } from "./error.js";

interface Exports extends abi.Calls {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (size: number) => number;
  free: (address: number) => void;
  bridge_world: (hasBlocked: number) => number;
  bridge_line: () => number;
}

const errorCapacity = 1024,
  slotSize = 1024;
const encoder = new TextEncoder(),
  decoder = new TextDecoder();

export let c: Exports;
/** Made anew whenever memory grows, so never keep it across a call. */
export let heap: DataView;
/** Addresses that every call shares: its status, a struct, a second struct, a result, and the cause of a refusal. */
export let status = 0,
  slot = 0,
  spare = 0,
  result = 0,
  cause = 0;
export { errorCapacity };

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
  [slot, spare, result, cause, status] = [slotSize, slotSize, 8, errorCapacity, abi.status.sizeof].map(allocate);
}

function viewMemory(): void {
  heap = new DataView(c.memory.buffer);
}

// The C++ library links these for its streams and its locale. There are no files, and the environment is empty.
const badFile = 8;
const system: WebAssembly.ModuleImports = {
  environ_sizes_get(count: number, size: number) {
    heap.setUint32(count, 0, true);
    heap.setUint32(size, 0, true);
    return 0;
  },
  environ_get: () => 0,
  fd_close: () => badFile,
  fd_read: () => badFile,
  fd_seek: () => badFile,
  fd_write: () => badFile,
};

export function allocate(size: number): number {
  const address = c.malloc(Math.max(size, 1));
  if (address === 0) throw new AuteurError("failed", "there is not enough memory");
  return address;
}

export const wordAt = (address: number): number => heap.getUint32(address, true);

/** Throws if the last call was refused. */
export function check(): void {
  const code = heap.getInt32(status + abi.status.code, true);
  if (code === abi.constants.OK) return;
  const name = code === abi.constants.BAD_VALUE ? "badValue" : code === abi.constants.STALE_ID ? "staleId" : "failed";
  throw new AuteurError(name, textAt(wordAt(status + abi.status.message)));
}

/** Checks the last call, and gives the address or the flag that it left in `result`. */
export function checkedWord(): number {
  check();
  return wordAt(result);
}

export function checkedNumber(): number {
  check();
  return heap.getFloat64(result, true);
}

export function checkedId(): bigint {
  check();
  return heap.getBigUint64(result, true);
}

/** A copy of the bytes whose address the last call left in `result`, and their length in `spare`. */
export function checkedBytes(): Uint8Array<ArrayBuffer> {
  const address = checkedWord();
  return new Uint8Array(c.memory.buffer, address, wordAt(spare)).slice();
}

export function textAt(address: number): string {
  const bytes = new Uint8Array(c.memory.buffer, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** Lends a call a copy of the bytes, with a zero after them, and checks its status. */
export function withBytes(bytes: Uint8Array, call: (address: number, length: number) => void): void {
  if (!(bytes instanceof Uint8Array)) throw new AuteurError("badValue", "the bytes must be a Uint8Array");
  const address = allocate(bytes.length + 1);
  try {
    new Uint8Array(c.memory.buffer).set(bytes, address);
    heap.setUint8(address + bytes.length, 0);
    call(address, bytes.length);
  } finally {
    c.free(address);
  }
  check();
}

export function withText(text: string, what: string, call: (address: number, length: number) => void): void {
  if (typeof text !== "string") throw new AuteurError("badValue", `${what} must be a string`);
  if (text.includes("\0")) throw new AuteurError("badValue", `${what} must not hold a zero byte`);
  withBytes(encoder.encode(text), call);
}
