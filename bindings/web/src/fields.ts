// What the generated code puts JavaScript's values into memory with. Ranges are for the runtime to judge, so only types
// are checked here. A refusal gives the value's name, and that of the object which holds it.
import { AuteurError } from "./error.js";
import { allocate, c, heap, wordAt } from "./runtime.js";

const encoder = new TextEncoder();

export function refuse(expected: string, name: string, owner?: string): never {
  throw new AuteurError("badValue", `${owner ? `${owner}.` : ""}${name} must be ${expected}`);
}

export const numberOf = (value: number, name: string, owner?: string): number =>
  typeof value === "number" ? value : refuse("a number", name, owner);

export const integerOf = (value: number, name: string, owner?: string): number =>
  typeof value === "number" && (value | 0) === value ? value : refuse("a whole number of 32 bits", name, owner);

export const unsignedOf = (value: number, name: string, owner?: string): number =>
  numberOf(value, name, owner) >>> 0 === value ? value : refuse("a whole number of 32 bits, 0 or more", name, owner);

export const flagOf = (value: boolean, name: string, owner?: string): number =>
  typeof value === "boolean" ? Number(value) : refuse("true or false", name, owner);

export const idOf = (value: bigint, name: string, owner?: string): bigint =>
  typeof value === "bigint" ? value : refuse("an id that Auteur gave", name, owner);

export function seedOf(seed: number | bigint, name: string): bigint {
  const whole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  return whole && seed >= 0 && seed < 2n ** 64n ? BigInt(seed) : refuse("a whole number of 64 bits, 0 or more", name);
}

export function indexOf(words: readonly string[], word: string, name: string, owner?: string): number {
  const index = words.indexOf(word);
  return index >= 0 ? index : refuse(`one of ${words.filter((each) => each !== "ofStyle").join(", ")}`, name, owner);
}

export function requireObject(value: unknown, name: string, owner?: string): void {
  if (typeof value !== "object" || value === null) refuse("an object", name, owner);
}

export const listOf = <T>(items: readonly T[], most: number, name: string, owner?: string): readonly T[] =>
  Array.isArray(items) && items.length <= most ? items : refuse(`a list of at most ${most}`, name, owner);

export const setWord = (at: number, word: number): void => heap.setUint32(at, word, true);

export const objectAt = (at: number): number => wordAt(at) + wordAt(at + 4) * 2 ** 32;

export function setObject(at: number, object: number, name: string, owner?: string): void {
  if (!Number.isSafeInteger(object) || object < 0) refuse("a whole number, 0 or more", name, owner);
  setWord(at, object);
  setWord(at + 4, object / 2 ** 32);
}

export const listAt = <T>(at: number, length: number, read: (at: number, index: number) => T): T[] =>
  Array.from({ length }, (_, index) => read(at, index));

type Put<T> = (at: number, item: T) => void;

export const writeList = <T>(at: number, items: readonly T[], size: number, put: Put<T>): void =>
  items.forEach((item, index) => put(at + index * size, item));

export const bytesAt = (at: number, length: number): Uint8Array<ArrayBuffer> =>
  new Uint8Array(c.memory.buffer, at, length).slice();

/** Cuts the text to fit, with a zero after it. */
export function writeLabel(at: number, text: string, size: number, name: string, owner?: string): void {
  if (typeof text !== "string") refuse("a string", name, owner);
  encoder.encodeInto(text, new Uint8Array(c.memory.buffer, at, size).fill(0).subarray(0, size - 1));
}

/** The memory that calls have been lent, and how many bytes or items the last loan was of. */
export const lent = { blocks: [] as number[], count: 0 };

/** Frees what is lent during `call`, once it has ended. */
export function lend(call: () => void): void {
  const earlier = lent.blocks.length;
  try {
    call();
  } finally {
    for (const block of lent.blocks.splice(earlier)) c.free(block);
  }
}

function reserve(count: number, size: number): number {
  lent.count = count;
  return (lent.blocks[lent.blocks.length] = allocate(count * size + 1));
}

/** The copy has a zero after it. */
export function lendBytes(bytes: Uint8Array, name: string): number {
  if (!(bytes instanceof Uint8Array)) refuse("a Uint8Array", name);
  const at = reserve(bytes.length, 1);
  new Uint8Array(c.memory.buffer, at, bytes.length + 1).fill(0, -1).set(bytes);
  return at;
}

export function lendText(text: string, name: string, owner?: string): number {
  if (typeof text !== "string" || text.includes("\0")) refuse("a string without a zero byte", name, owner);
  return lendBytes(encoder.encode(text), name);
}

export function lendList<T>(items: Iterable<T>, size: number, name: string, put: Put<T>): number {
  requireObject(items, name);
  const list = [...items];
  const at = reserve(list.length, size);
  writeList(at, list, size, put);
  return at;
}
