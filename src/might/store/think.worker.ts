import { answer } from "../../shared/session/answer";
import type { Request } from "../../shared/session/question";
import { mightComputer } from "../bots/bots";
import { mightCoach } from "../review/coach";
import type { Might } from "../rules/game";

self.onmessage = ({ data }: MessageEvent<Request<Might>>) =>
  self.postMessage(answer(mightComputer, mightCoach, data));
