export * as action from "./action";
export * as doubles from "./doubles";
export * as group from "./group";
export * as task from "./task";
export type { Grade } from "./action";
export type { Odds, Winner } from "./contest";
export { LIMITS } from "./limits";
export { readFaces, readNumber, type Fault, type Reading } from "./typed";
