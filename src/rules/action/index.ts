export { grade, landed, lift, type Grade, type Outcome } from "./grade";
export { HARM_SLOTS, slotHarm } from "./harm";
export { odds } from "./odds";
export { pool, rating, type Attempt, type Pool } from "./pool";
export { bestInOrder, read, resist, type Throw } from "./read";
