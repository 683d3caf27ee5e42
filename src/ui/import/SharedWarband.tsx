import { ArrowLeft } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { readWarbandCode } from "../../files/warband/link";
import { saveItem } from "../../store/library";
import { planGame } from "../../store/planned-game";
import { Button, buttonClass } from "../kit/Button";
import { DialogButtons } from "../kit/Dialog";
import { HomeLink, Message } from "../shell/Message";
import styles from "./Import.module.css";
import { renamed, WarbandPreview } from "./WarbandPreview";

export function SharedWarband({ code }: { readonly code: string }): ReactNode {
  const [, navigate] = useLocation();
  const [name, setName] = useState<string | null>(null);
  const read = useMemo(() => readWarbandCode(code), [code]);
  if (!read.ok)
    return (
      <Message title="This link's warband can't be read" actions={<HomeLink look="primary" />}>
        <p>{read.refusal.message}</p>
        <p>Nothing was saved. Check that you have the whole link, or ask for the warband as a file.</p>
      </Message>
    );
  const warband = renamed(read.value, name);
  return (
    <main className={styles.shared}>
      <header>
        <Link href="/" className={buttonClass("quiet")}>
          <ArrowLeft /> Home
        </Link>
        <h1 className="name">A shared warband</h1>
      </header>
      <div className="panel">
        <p className="muted">This warband came in the link. It joins your library only if you save it.</p>
        <WarbandPreview warband={read.value} name={name} onName={setName} />
        <DialogButtons>
          <Button
            onClick={() => {
              planGame({ warband });
              navigate("/new");
            }}
          >
            Play without saving
          </Button>
          <Button
            look="primary"
            onClick={() => navigate(`/warband/${saveItem("warband", warband)}`, { replace: true })}
          >
            Save to the library
          </Button>
        </DialogButtons>
      </div>
    </main>
  );
}
