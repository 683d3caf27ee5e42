import { answer } from "../../shared/session/answer";
import type { Request } from "../../shared/session/question";
import { gridComputer } from "../bots/bots";
import { gridCoach } from "../review/coach";
import type { Grid } from "../rules/game";

self.onmessage = ({ data }: MessageEvent<Request<Grid>>) =>
  self.postMessage(answer(gridComputer, gridCoach, data));
