import { create } from "zustand";

/** Chromium's offer to install the app. It is not in the standard. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

interface Offline {
  /** Whether this browser holds the whole app. */
  readonly copy: "coming" | "kept" | "refused";
  /** Moves to a newer version that has arrived, by reloading. Nothing does so unasked. */
  readonly update: (() => void) | null;
  readonly install: InstallOffer | null;
}

export const useOffline = create<Offline>(() => ({ copy: "coming", update: null, install: null }));

let registration: ServiceWorkerRegistration | undefined;

function offer(worker: ServiceWorker): void {
  const update = (): void => {
    // Another tab may have let it take over already.
    if (worker.state !== "installed") location.reload();
    worker.addEventListener("statechange", () => location.reload(), { once: true });
    worker.postMessage("take-over");
  };
  useOffline.setState({ update });
}

function follow(worker: ServiceWorker | null): void {
  if (!worker) return;
  const first = !registration?.active;
  const report = (): void => {
    if (worker.state === "activated") useOffline.setState({ copy: "kept" });
    else if (worker.state === "installed" && !first) offer(worker);
    else if (worker.state === "redundant" && !registration?.active) useOffline.setState({ copy: "refused" });
  };
  worker.addEventListener("statechange", report);
  report();
}

async function register(): Promise<void> {
  try {
    const made = await navigator.serviceWorker.register("sw.js");
    made.addEventListener("updatefound", () => follow(made.installing));
    registration = made;
    [made.active, made.waiting, made.installing].forEach(follow);
  } catch {
    // Plain HTTP and some private windows have no service workers. The game works all the same.
    useOffline.setState({ copy: "refused" });
  }
}

/** Starts keeping the app in this browser, and watching for newer versions. */
export function startServiceWorker(): void {
  addEventListener("beforeinstallprompt", (event) => useOffline.setState({ install: event as InstallOffer }));
  if ("serviceWorker" in navigator) navigator.serviceWorker.controller?.postMessage("loaded");
  addEventListener("load", () => void register());
}

/** An installed app may stay open for weeks. With no network there is simply no news. */
export function lookForUpdate(): void {
  registration?.update().catch(() => undefined);
}
