import type { Might } from "../../rules/might/game";
import type { Bots } from "../bot";
import { master } from "./master";
import { novice } from "./novice";
import { veteran } from "./veteran";

export const mightBots: Bots<Might> = { novice, veteran, master };
