import { answerer, type Request } from "../../shared/replay/coach/answer";
import { gridCoach } from "../review/coach";
import type { Grid } from "../rules/game";

const answer = answerer(gridCoach);

self.onmessage = ({ data }: MessageEvent<Request<Grid>>) => self.postMessage(answer(data));
