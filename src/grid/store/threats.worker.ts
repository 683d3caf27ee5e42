import { dangersTo } from "../rules/threat";

self.onmessage = ({ data }: MessageEvent<Parameters<typeof dangersTo>>) =>
  self.postMessage(dangersTo(...data));
