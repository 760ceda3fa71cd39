/** One JSON object, whose faults are named by their path. */
export class Fields {
  constructor(
    private readonly json: unknown,
    private readonly path = "",
  ) {}

  has(key: string): boolean {
    return this.value(key) !== undefined;
  }

  number(key: string): number {
    const value = this.value(key);
    return typeof value === "number" && value >= 0 && value < Infinity
      ? value
      : this.refuse(key, "a number, 0 or more");
  }

  signed(key: string): number {
    const value = this.value(key);
    return typeof value === "number" && Number.isFinite(value) ? value : this.refuse(key, "a number");
  }

  text(key: string): string {
    const value = this.value(key);
    return typeof value === "string" ? value : this.refuse(key, "text");
  }

  flag(key: string): boolean {
    const value = this.value(key);
    return typeof value === "boolean" ? value : this.refuse(key, "true or false");
  }

  object(key: string): Fields {
    return new Fields(this.value(key), `${this.path}${key}.`);
  }

  list(key: string): Fields[] {
    const value = this.value(key);
    if (!Array.isArray(value)) this.refuse(key, "a list");
    return value.map((item, index) => new Fields(item, `${this.path}${key}[${index}].`));
  }

  refuse(key: string, wanted: string): never {
    throw new Error(`${this.path}${key} should be ${wanted}`);
  }

  private value(key: string): unknown {
    return (this.json as Record<string, unknown> | null | undefined)?.[key];
  }
}
