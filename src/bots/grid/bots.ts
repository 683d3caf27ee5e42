import type { Grid } from "../../rules/grid/game";
import type { Bots } from "../bot";
import { master } from "./master";
import { novice } from "./novice";
import { veteran } from "./veteran";

export const gridBots: Bots<Grid> = { novice, veteran, master };
