import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../shared/kit/Dialog";
import { useExportWarning } from "../../shared/library/export-warning";

/** Not loaded on demand: a game must be downloadable even when a script has failed to load. */
export function SecretsWarning(): ReactNode {
  const { warning } = useExportWarning();
  if (!warning) return null;
  const { file, answer } = warning;
  return (
    <Dialog title="The file will hold secret missions" onClose={() => answer(false)}>
      <p>
        {file === "game" ? "This game" : "A game in this backup"} is not over. Anyone who has the file can
        read both sides’ missions in it, so agree with your opponent who keeps it.
      </p>
      <DialogButtons>
        <Button onClick={() => answer(false)}>Cancel</Button>
        <Button look="primary" onClick={() => answer(true)}>
          <Download /> Download anyway
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
