import type { GameTypes } from "../../core/game";
import { decide } from "./decide";
import type { Question } from "./question";

self.onmessage = ({ data }: MessageEvent<Question<GameTypes>>) => self.postMessage(decide(data));
