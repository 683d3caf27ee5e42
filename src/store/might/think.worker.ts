import { mightComputer } from "../../bots/might/bots";
import type { Might } from "../../rules/might/game";
import { decide } from "../computer/decide";
import type { Question } from "../computer/question";

self.onmessage = ({ data }: MessageEvent<Question<Might>>) => self.postMessage(decide(mightComputer, data));
