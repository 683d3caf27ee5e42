import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { downloadKept } from "../../store/games";
import { Button } from "../kit/Button";

export function DownloadButton({ id }: { readonly id: string }): ReactNode {
  const [found, setFound] = useState(true);
  return (
    <>
      <Button onClick={() => void downloadKept(id).then(setFound)}>
        <Download /> Download the game
      </Button>
      {!found && <span role="alert">Nothing of this game could be read.</span>}
    </>
  );
}
