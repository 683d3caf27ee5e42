import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button, type ButtonLook } from "../kit/Button";

/** Some browsers give back a dropped connection to storage only after a reload. */
export function ReloadButton({ look }: { readonly look?: ButtonLook }): ReactNode {
  return (
    <Button look={look} onClick={() => location.reload()}>
      <RefreshCw /> Reload
    </Button>
  );
}
