// The Lantern Company, whom the player leads all the way up.
import { troop } from "./rung";

export const captain = troop("Captain", "warrior", "swordswoman");
export const guard = troop("Guard", "warrior", "shield");
export const archer = troop("Archer", "soldier", "archer");
export const hound = troop("Hound", "beast", "hound");
export const hawk = troop("Hawk", "drone", "eagle");
export const ranger = troop("Ranger", "sniper", "ranger");
export const duellist = troop("Duellist", "gunslinger", "cowboy");
export const reaver = troop("Reaver", "berserker", "viking");
export const golem = troop("Golem", "mech", "golem");
export const pilgrim = troop("Pilgrim", "soldier", "monk");
export const dragon = troop("Dragon", "monster", "dragon");
