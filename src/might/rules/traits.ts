/** M36. Each takes effect in the one rule that it bends. `npm run bench -- balance` checks that they are level. */
export const TRAITS = ["disciplined", "stalwart", "swift", "devout", "bloodthirsty", "stealthy"] as const;

export type Trait = (typeof TRAITS)[number];

/** The fewest actions that a Disciplined fighter gets. */
export const DISCIPLINED_ACTIONS = 2;
/** Further inches an action, in round 1. */
export const SWIFT_INCHES = 2;
/** Further inches of reach to a shrine. */
export const DEVOUT_INCHES = 2;
/** For each kill in melee. */
export const BLOODTHIRSTY_FATE = 2;
/** A shot from further than this takes 1 from its dice against a Stealthy fighter. */
export const STEALTHY_BEYOND = 8;
