import { Download, MonitorDown } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "../../shared/kit/Button";
import { Dialog } from "../../shared/kit/Dialog";
import { download } from "../../shared/storage/download";
import { Safekeeping } from "../library/Safekeeping";
import styles from "./TakeAlong.module.css";
import { useOffline } from "./update";

const ONE_FILE = "might-and-fate.html";

const COPY = {
  coming: { tone: "warn", text: "The game is being copied into this browser. Stay connected for a moment." },
  kept: { tone: "good", text: "Ready: this address now opens with no network." },
  refused: {
    tone: "warn",
    text: "This browser has not kept a copy. That needs a connection, an https address and a window that is not private.",
  },
};

export function TakeAlongDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { copy, install } = useOffline();
  const [failed, setFailed] = useState(false);

  // A plain link would go round the service worker, and so need the network.
  async function save(): Promise<void> {
    const file = await fetch(ONE_FILE)
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    setFailed(!file);
    if (file) download(ONE_FILE, file, "text/html");
  }

  function accept(): void {
    void install?.prompt();
    // The browser honours each offer once.
    useOffline.setState({ install: null });
  }

  return (
    <Dialog title="Take it along" onClose={onClose}>
      <section className={styles.way}>
        <h3>On this device</h3>
        <p role="status" className="toned" data-tone={COPY[copy].tone}>
          {COPY[copy].text}
        </p>
        <Safekeeping />
        {install ? (
          <Button onClick={accept}>
            <MonitorDown /> Install as an app
          </Button>
        ) : (
          copy === "kept" && (
            <p className="muted">
              For an icon of its own, look for Install or Add to Home Screen in the browser’s menu.
            </p>
          )
        )}
      </section>
      <section className={styles.way}>
        <h3>On a USB stick</h3>
        <p className="muted">
          The whole game in one file, which opens in a browser with nothing to install. Your games and
          warbands are not in it: carry those as a backup from the Library.
        </p>
        <Button onClick={() => void save()}>
          <Download /> Download {ONE_FILE}
        </Button>
        {failed && (
          <p role="alert" className="toned" data-tone="bad">
            The file could not be fetched from this address. Check the connection, then try again.
          </p>
        )}
      </section>
    </Dialog>
  );
}
