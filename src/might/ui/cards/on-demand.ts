import { lazily } from "../../../shared/kit/lazily";

export const Departures = lazily(async () => (await import("./Departures")).Departures);
