// How JavaScript's values lie in the structs of the C interface. Ranges are for the runtime to judge; only types are
// checked here.
import * as abi from "./abi.js";
import { AuteurError } from "./error.js";
import { c, check, heap, status } from "./runtime.js";
import type { Box, Pose, Quat, Vec3 } from "./space.js";

export interface Field<T> {
  read(at: number): T;
  write(at: number, value: T, name: string): void;
}

export function refuse(name: string, expected: string): never {
  throw new AuteurError("badValue", `${name} must be ${expected}`);
}

export function numberOf(value: number, name: string): number {
  return typeof value === "number" ? value : refuse(name, "a number");
}

export function integerOf(value: number, name: string): number {
  return typeof value === "number" && (value | 0) === value ? value : refuse(name, "a whole number of 32 bits");
}

export function flagOf(value: boolean, name: string): number {
  return typeof value === "boolean" ? Number(value) : refuse(name, "true or false");
}

export function idOf(value: bigint, name = "an actor"): bigint {
  return typeof value === "bigint" ? value : refuse(name, "an id that Auteur gave");
}

export function seedOf(seed: number | bigint): bigint {
  const whole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  return whole && seed >= 0 && seed < 2n ** 64n
    ? BigInt(seed)
    : refuse("the seed", "a whole number of 64 bits, 0 or more");
}

export function requireObject(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null) refuse(name, "an object");
}

export function readVec3<T extends Vec3>(at: number, into: T): T {
  into.x = heap.getFloat64(at + abi.vec3.x, true);
  into.y = heap.getFloat64(at + abi.vec3.y, true);
  into.z = heap.getFloat64(at + abi.vec3.z, true);
  return into;
}

export function writeVec3(at: number, value: Vec3, name: string): number {
  requireObject(value, name);
  const { x, y, z } = value;
  if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number")
    refuse(name, "an object with the numbers x, y and z");
  heap.setFloat64(at + abi.vec3.x, x, true);
  heap.setFloat64(at + abi.vec3.y, y, true);
  heap.setFloat64(at + abi.vec3.z, z, true);
  return at;
}

export function readPose(at: number, into: Pose): Pose {
  readVec3(at + abi.pose.position, into.position);
  readVec3<Quat>(at + abi.pose.rotation, into.rotation).w = heap.getFloat64(at + abi.pose.rotation + abi.quat.w, true);
  return into;
}

export function writePose(at: number, value: Pose, name: string): number {
  requireObject(value, name);
  writeVec3(at + abi.pose.position, value.position, "a pose's position");
  writeVec3(at + abi.pose.rotation, value.rotation, "a pose's rotation");
  heap.setFloat64(at + abi.pose.rotation + abi.quat.w, numberOf(value.rotation.w, "a rotation's w"), true);
  return at;
}

export const newPose = (): Pose => ({ position: { x: 0, y: 0, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 } });

export const real: Field<number> = {
  read: (at) => heap.getFloat64(at, true),
  write: (at, value, name) => {
    heap.setFloat64(at, numberOf(value, name), true);
  },
};
export const integer: Field<number> = {
  read: (at) => heap.getInt32(at, true),
  write: (at, value, name) => {
    heap.setInt32(at, integerOf(value, name), true);
  },
};
export const unsigned: Field<number> = {
  read: (at) => heap.getUint32(at, true),
  write: (at, value, name) => {
    heap.setUint32(
      at,
      numberOf(value, name) >>> 0 === value ? value : refuse(name, "a whole number of 32 bits, 0 or more"),
      true,
    );
  },
};
export const flag: Field<boolean> = {
  read: (at) => heap.getInt32(at, true) !== 0,
  write: (at, value, name) => {
    heap.setInt32(at, flagOf(value, name), true);
  },
};
export const id: Field<bigint> = {
  read: (at) => heap.getBigUint64(at, true),
  write: (at, value, name) => {
    heap.setBigUint64(at, idOf(value, name), true);
  },
};
export const vec3: Field<Vec3> = { read: (at) => readVec3(at, { x: 0, y: 0, z: 0 }), write: writeVec3 };
export const pose: Field<Pose> = { read: (at) => readPose(at, newPose()), write: writePose };
export const box: Field<Box> = {
  read: (at) => ({ min: vec3.read(at + abi.box.min), max: vec3.read(at + abi.box.max) }),
  write(at, value, name) {
    requireObject(value, name);
    writeVec3(at + abi.box.min, value.min, "a box's min");
    writeVec3(at + abi.box.max, value.max, "a box's max");
  },
};

/** A value that is there only if the flag `toFlag` bytes from it says so. */
export function flagged<T>(field: Field<T>, toFlag: number): Field<T | null> {
  return {
    read: (at) => (flag.read(at + toFlag) ? field.read(at) : null),
    write(at, value, name) {
      flag.write(at + toFlag, value !== null, name);
      if (value !== null) field.write(at, value, name);
    },
  };
}

export const optional = flagged(real, abi.optional.given - abi.optional.value);

/** The words for a C enum, each at the index of its constant. */
export function words<const T extends string>(values: Record<T, number>): readonly T[] {
  const list: T[] = [];
  for (const word in values) list[values[word]] = word;
  return list;
}

export function indexOf<T extends string>(list: readonly T[], word: T, name: string): number {
  const index = list.indexOf(word);
  return index >= 0 ? index : refuse(name, `one of ${list.filter(Boolean).join(", ")}`);
}

export function choice<T extends string>(list: readonly T[]): Field<T> {
  return {
    read: (at) => list[heap.getInt32(at, true)],
    write: (at, value, name) => {
      heap.setInt32(at, indexOf(list, value, name), true);
    },
  };
}

type Starter = Extract<keyof abi.Calls, `${string}_default`>;

/** A C struct that begins with its size, as a JavaScript object. */
export class Struct<T extends object> {
  readonly #keys: (keyof T & string)[];

  constructor(
    private readonly name: string,
    private readonly starter: Starter,
    private readonly layout: NoInfer<Record<keyof T | "sizeof", number>>,
    private readonly fields: { [Key in keyof T]-?: Field<Exclude<T[Key], undefined>> },
  ) {
    this.#keys = Object.keys(fields) as (keyof T & string)[];
  }

  /** Puts the defaults at `at`. */
  start(at: number): number {
    c[this.starter](status, at, this.layout.sizeof);
    check();
    return at;
  }

  /** Writes the fields that are given over what is at `at`. */
  amend(at: number, value: Partial<T>): number {
    requireObject(value, this.name);
    for (const key of this.#keys) {
      const given = value[key];
      if (given !== undefined)
        this.fields[key].write(at + this.layout[key], given as Exclude<T[typeof key], undefined>, key);
    }
    return at;
  }

  write(at: number, value: Partial<T>): number {
    return this.amend(this.start(at), value);
  }

  /** Checks the call that filled it in, and reads it. */
  read(at: number): T {
    check();
    return Object.fromEntries(this.#keys.map((key) => [key, this.fields[key].read(at + this.layout[key])])) as T;
  }
}
