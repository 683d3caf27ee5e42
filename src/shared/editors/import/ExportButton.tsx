import { Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { AnyItem } from "../../../base/files/items";
import { Button } from "../../kit/Button";
import { ExportDialog, type Exported } from "./ExportDialog";

export function ExportButton<T extends AnyItem>(props: Exported<T>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Share2 /> Export
      </Button>
      {open && <ExportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
