export { AWARDS, guide, price, PRICES, type Draft, type Guide, type Purchase, type Rank } from "./advancement";
export { attack, contest, damage } from "./conflict";
export { answerOdds, attackOdds, contestOdds, odds, splitOdds, type Attack, type Split } from "./odds";
export { CALLED_SHOT_NUDGES, outcome, type Choices, type Outcome, type Spending } from "./outcome";
export { FEWEST_DICE, handful, pool, type Attempt, type Handful, type Pool, type Settings, type Tool } from "./pool";
export { read, type Throw } from "./read";
export { resiliences, rest, type Resilience, type Scores } from "./resilience";
export { usualDefence, usualHold, type Defender } from "./split";
export { rehearse, type Fighter } from "./rehearse";
