function extend(target: object, methods: object): void {
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Foundry adds to the language's own objects. These are the additions that systems commonly lean on. */
export function extendPrimitives(): void {
  extend(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  extend(Array, { fromRange: (length: number, min = 0) => Array.from({ length }, (_, index) => index + min) });
  extend(Number, {
    isNumeric: (value: unknown) =>
      value !== null && value !== "" && !Array.isArray(value) && !Number.isNaN(Number(value)),
  });
  extend(String.prototype, {
    capitalize(this: string) {
      return capitalize(this);
    },
    titleCase(this: string) {
      return this.toLowerCase().split(" ").map(capitalize).join(" ");
    },
  });
  extend(Set.prototype, {
    first(this: Set<unknown>) {
      return this.values().next().value;
    },
  });
}
