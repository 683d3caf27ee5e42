import type { State } from "../rules/state";
import { bandPaths } from "./band-paths";

self.onmessage = ({ data }: MessageEvent<State>) => self.postMessage(bandPaths(data));
