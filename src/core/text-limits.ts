import { cutTo } from "../foundry/text-limits";
import { LIMITS } from "../rules/limits";

/** Foundry lets a document's name be longer than a card can store. The `ending` is kept whole. */
export const fitName = (name: string, ending = ""): string => cutTo(name, LIMITS.name - ending.length) + ending;
