import { notImplemented } from "../../shared/objects";
import { CONFIG } from "../core/state";
import { PoolTerm } from "./pool";
import { NumericTerm, OperatorTerm, type RollTerm } from "./terms";

const TERM = /\s*(?:([-+*/])|(?:(\d*)d(\d+)([a-z][a-z\d<>=]*)?|(\d+(?:\.\d+)?)|{([^{}]+)})(?:\[([^\]]*)\])?)\s*/iy;

/** Reads dice, pools, numbers and the four operators. */
export function parse(formula: string): RollTerm[] {
  // Brackets that hold only arithmetic are worked out at once, as in `(2 + 1)d6`.
  const worked = formula.replace(/\(([-+*/\d.\s]+)\)/, (_, inner: string) => String(sum(parse(inner))));
  if (worked !== formula) return parse(worked);
  const terms: RollTerm[] = [];
  // A copy, since a pool is parsed while this one is part-way through.
  const reader = new RegExp(TERM);
  while (reader.lastIndex < formula.length) {
    const [, operator, count, faces, modifiers, number, pool, flavor] =
      reader.exec(formula) ?? notImplemented(`The formula "${formula}"`);
    const options = flavor ? { flavor } : {};
    if (operator) terms.push(new OperatorTerm({ operator }));
    else if (pool) terms.push(new PoolTerm({ terms: pool.split(",").map((term) => term.trim()), options }));
    else if (number) terms.push(new NumericTerm({ number, options }));
    else
      terms.push(
        new CONFIG.Dice.terms.d({
          number: count || 1,
          faces,
          modifiers: modifiers?.match(/[a-z]+[^a-z]*/gi) ?? [],
          options,
        }),
      );
  }
  return terms;
}

export function sum(terms: RollTerm[]): number {
  const queue = terms.map((term) => term.total);
  const operand = (): number => {
    const next = queue.shift();
    if (next === "-") return -operand();
    if (next === "+") return operand();
    if (typeof next !== "number") throw new Error("The formula lacks a number where it needs one.");
    return next;
  };
  const product = (): number => {
    let value = operand();
    while (queue[0] === "*" || queue[0] === "/") value = queue.shift() === "*" ? value * operand() : value / operand();
    return value;
  };
  let total = queue.length ? product() : 0;
  while (queue.length) {
    if (typeof queue[0] !== "string") throw new Error("The formula lacks an operator between two terms.");
    total += product();
  }
  return total;
}
