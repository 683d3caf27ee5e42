import { RefreshCw } from "lucide-react";
import { Suspense, useEffect, useState, type ReactNode } from "react";
import { Button } from "../../shared/kit/Button";
import { lazily } from "../../shared/kit/lazily";
import { useUnsaved } from "../../shared/storage/status";
import styles from "./TakeAlong.module.css";
import { lookForUpdate, useOffline } from "./update";

const TakeAlongDialog = lazily(async () => (await import("./TakeAlongDialog")).TakeAlongDialog);

/** For the home screen of the served app: the ways to take it along, and the offer of an update. */
export function TakeAlong(): ReactNode {
  const [open, setOpen] = useState(false);
  const update = useOffline((offline) => offline.update);
  const unsaved = useUnsaved();
  useEffect(lookForUpdate, []);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Take it along
      </Button>
      <Suspense>{open && <TakeAlongDialog onClose={() => setOpen(false)} />}</Suspense>
      {update && !unsaved && (
        <div role="status" className={["panel", styles.update].join(" ")}>
          <p>
            <strong>A new version is ready.</strong> Updating reloads the page, and keeps all that is saved.
          </p>
          <Button look="primary" onClick={update}>
            <RefreshCw /> Update
          </Button>
        </div>
      )}
    </>
  );
}
