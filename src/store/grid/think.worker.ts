import { gridComputer } from "../../bots/grid/bots";
import type { Grid } from "../../rules/grid/game";
import { decide } from "../computer/decide";
import type { Question } from "../computer/question";

self.onmessage = ({ data }: MessageEvent<Question<Grid>>) => self.postMessage(decide(gridComputer, data));
