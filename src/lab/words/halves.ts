export const HALVES = { matchUp: "As it is", changed: "With the change" };
