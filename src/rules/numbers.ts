export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export const clamp = (number: number, min: number, max: number) => Math.min(Math.max(number, min), max);

export const showing = (faces: readonly number[], face: number) =>
  faces.reduce((count, shown) => count + Number(shown === face), 0);

/** `[make(0), make(1), …]` */
export const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

/** The indexes of `numbers`, highest number first. Equal numbers keep their order. */
export const highestFirst = (numbers: readonly number[]) =>
  numbers
    .map((number, index) => ({ number, index }))
    .sort((a, b) => b.number - a.number)
    .map(({ index }) => index);
