export * as action from "./action";
export type { Grade } from "./action";
export { LIMITS } from "./limits";
export { readFaces, readNumber, type Fault, type Reading } from "./typed";
