import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "../../shared/kit/Button";
import { downloadSaved } from "../library/games";

export function DownloadButton({ id }: { readonly id: string }): ReactNode {
  const [found, setFound] = useState(true);
  return (
    <>
      <Button onClick={() => void downloadSaved(id).then(setFound)}>
        <Download /> Download the game
      </Button>
      {!found && <span role="alert">Nothing of this game could be read.</span>}
    </>
  );
}
