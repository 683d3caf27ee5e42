import { must } from "../../base/core/result";
import type { Series } from "../run/game/series";
import { digestOf, replay } from "../run/games";
import type { Request } from "./client";

let all: readonly Series[] = [];

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if (data.kind === "series") {
    all = data.all;
    return;
  }
  const series = must(all[data.series], "series");
  self.postMessage(
    data.kind === "play" ? digestOf(series, data.index) : replay(series, data.index, data.id).record,
  );
};
