import { Printer } from "lucide-react";
import { Suspense, useState, type ReactNode } from "react";
import { Button } from "../../../shared/kit/Button";
import { lazily } from "../../../shared/kit/lazily";
import { Tool } from "../../../shared/library/Card";
import { DEFAULT_OPTIONS } from "../../rules/options";
import type { Battlefield } from "../../rules/terrain";

const PrintBattlefield = lazily(async () => (await import("../print/PrintBattlefield")).PrintBattlefield);

interface Props {
  readonly battlefield: Battlefield;
  /** Of the strips, to begin with. */
  readonly depth?: number;
  /** Only an icon, among a card's tools. */
  readonly small?: boolean;
}

export function PrintMap({
  battlefield,
  depth = DEFAULT_OPTIONS.deployDepth,
  small = false,
}: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {small ? (
        <Tool label="Print" onClick={() => setOpen(true)}>
          <Printer />
        </Tool>
      ) : (
        <Button onClick={() => setOpen(true)}>
          <Printer /> Print
        </Button>
      )}
      <Suspense>
        {open && (
          <PrintBattlefield battlefield={battlefield} firstDepth={depth} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
