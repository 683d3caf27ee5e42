import { Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "../../kit/Button";
import type { Kind } from "../../library/items";
import { ExportDialog, type Exported } from "./ExportDialog";

export function ExportButton<K extends Kind>(props: Exported<K>): ReactNode {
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
