import { useEffect, type ReactNode } from "react";
import { checkPersistence, usePersistence } from "../../shared/storage/persistence";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Whether the browser may clear what is saved, and when it was last backed up. */
export function Safekeeping({ className }: { readonly className?: string | undefined }): ReactNode {
  const { persistent, backedUpAt } = usePersistence();
  useEffect(() => void checkPersistence(), []);
  if (persistent === null) return null;
  return (
    <p className={className}>
      {persistent ? (
        <span className="muted">This browser has agreed to keep what you save.</span>
      ) : (
        <span className="toned" data-tone="warn">
          This browser may clear what you save, as Safari does after a week unused.
        </span>
      )}{" "}
      <span className="muted">
        {backedUpAt === null ? "No backup is on record." : `Last backup: ${DAY.format(backedUpAt)}.`}
      </span>
    </p>
  );
}
