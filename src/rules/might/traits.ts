/** M36. Each takes effect in the one rule that it bends. */
export const TRAITS = ["disciplined", "stalwart", "swift", "devout", "bloodthirsty", "stealthy"] as const;

export type Trait = (typeof TRAITS)[number];

/** The fewest actions that a Disciplined fighter gets. */
export const DISCIPLINED_ACTIONS = 2;
/** Further inches an action, in round 1. */
export const SWIFT_INCHES = 1;
/** Further inches of reach to a shrine. */
export const DEVOUT_INCHES = 1;
/** For each kill in melee. */
export const BLOODTHIRSTY_FATE = 1;
/** A shot from further than this finds a Stealthy fighter in cover. */
export const STEALTHY_BEYOND = 8;
