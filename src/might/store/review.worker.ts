import { answerer, type Request } from "../../shared/replay/coach/answer";
import { mightCoach } from "../review/coach";
import type { Might } from "../rules/game";

const answer = answerer(mightCoach);

self.onmessage = ({ data }: MessageEvent<Request<Might>>) => self.postMessage(answer(data));
