import { survey, type Question } from "./survey";

self.onmessage = ({ data }: MessageEvent<Question>) => self.postMessage(survey(data));
