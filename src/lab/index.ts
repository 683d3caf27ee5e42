import { lazily } from "../shared/kit/lazily";
import type { Part } from "../shared/parts/part";

export const lab: Part = {
  routes: {
    "/lab/:id?": lazily(async () => (await import("./ui/Lab")).Lab),
  },
  panels: {
    warband: lazily(async () => (await import("./ui/lists/Trial")).Trial),
    "house-rules": lazily(async () => (await import("./ui/lists/RulesTrial")).RulesTrial),
    "/new": lazily(async () => (await import("./ui/fair/Balance")).Balance),
  },
  shelves: [
    {
      tab: "experiments",
      title: "Experiments",
      kind: "experiment",
      format: async () => (await import("./files/experiment")).EXPERIMENT_FORMAT,
      Shelf: lazily(async () => (await import("./ui/ExperimentShelf")).ExperimentShelf),
    },
  ],
};
