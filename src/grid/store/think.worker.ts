import { decide, type Question } from "../../shared/session/question";
import { gridComputer } from "../bots/bots";
import type { Grid } from "../rules/game";

self.onmessage = ({ data }: MessageEvent<Question<Grid>>) => self.postMessage(decide(gridComputer, data));
