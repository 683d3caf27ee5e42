import { Share2 } from "lucide-react";
import { lazy, Suspense, useState, type ReactNode } from "react";
import type { Warband } from "../../rules/might/warband";
import { Button, type ButtonLook } from "../kit/Button";

const ExportDialog = lazy(async () => ({ default: (await import("./ExportDialog")).ExportDialog }));

interface Props {
  readonly warband: Warband;
  readonly look?: ButtonLook;
}

export function ExportButton({ warband, look = "plain" }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Share2 /> Export
      </Button>
      {open && (
        <Suspense>
          <ExportDialog warband={warband} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
