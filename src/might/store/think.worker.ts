import { decide, type Question } from "../../shared/session/question";
import { mightComputer } from "../bots/bots";
import type { Might } from "../rules/game";

self.onmessage = ({ data }: MessageEvent<Question<Might>>) => self.postMessage(decide(mightComputer, data));
