import { must } from "../../base/core/result";
import type { Series } from "../run/game/series";
import { digestOf, replay } from "../run/games";
import type { Request } from "./client";

const held: Series[] = [];

self.onmessage = ({ data: { slot, series: sent, index, replayAs } }: MessageEvent<Request>) => {
  const series = must(sent ?? held[slot], "series");
  held[slot] = series;
  self.postMessage(replayAs === null ? digestOf(series, index) : replay(series, index, replayAs).record);
};
