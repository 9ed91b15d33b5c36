/** A Map that iterates over its values, and has the searching methods of an array. */
export class Collection<T> extends Map<string, T> {
  // @ts-expect-error Foundry's collections yield values where a Map yields entries.
  [Symbol.iterator](): MapIterator<T> {
    return this.values();
  }

  get contents(): T[] {
    return [...this.values()];
  }

  get(key: unknown, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key as string)) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return super.get(key as string);
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, entry: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
