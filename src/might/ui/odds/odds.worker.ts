import { oddsByFate, type Question } from "../../rules/odds-question";

self.onmessage = ({ data }: MessageEvent<Question>) => self.postMessage(oddsByFate(data));
