import { Eye, EyeOff } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { opponent, type Side } from "../../../base/core/side";
import { sideName } from "../../../base/words/sides";
import { Button } from "../../../shared/kit/Button";
import { Dialog } from "../../../shared/kit/Dialog";
import { useCurtainWanted } from "../../../shared/table/curtain";
import { useSeats } from "../../../shared/table/seats";
import { hasSecrets } from "../../rules/secrets";
import { endPeek, peekAs } from "../../store/peek";
import { useMatch, useSession, useView } from "../context";
import styles from "./Curtain.module.css";

/** Whether there is a secret, and somebody to keep it from. */
export function useCurtain(): boolean {
  const wanted = useCurtainWanted(useMatch().record.id);
  const { A, B } = useSeats(useSession().match);
  return hasSecrets(useView()) && wanted && A === null && B === null;
}

interface CurtainProps {
  readonly title: string;
  /** Those who may lift it. */
  readonly sides: readonly Side[];
  readonly onClose: () => void;
}

/** Warns the other player before a secret is shown. It holds none itself. */
export function Curtain({ title, sides, onClose }: CurtainProps): ReactNode {
  const session = useSession();
  const view = useView();
  return (
    <Dialog title={title} onClose={onClose}>
      <EyeOff className={styles.sign} />
      {sides.map((side) => (
        <div key={side} className={styles.side}>
          <p>
            <span className="toned" data-tone={opponent(side)}>
              {sideName(view, opponent(side))}
            </span>
            , look away.
          </p>
          <Button
            look="primary"
            data-tone={side}
            onClick={() => {
              onClose();
              peekAs(session, side);
            }}
          >
            <Eye /> Show {sideName(view, side)} only
          </Button>
        </div>
      ))}
      <p className={styles.solo}>Playing both sides? Turn the curtain off in the menu.</p>
    </Dialog>
  );
}

/** Takes the focus, and hides itself when the window loses it: nobody should come back to an open secret. */
export function BehindCurtain({ children }: { readonly children: ReactNode }): ReactNode {
  const session = useSession();
  const curtain = useCurtain();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (!curtain) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener("blur", () => endPeek(session), { signal });
    document.addEventListener("visibilitychange", () => endPeek(session), { signal });
    return () => listening.abort();
  }, [session, curtain]);
  return (
    <div ref={root} tabIndex={-1} className={styles.behind} data-scrolls>
      {children}
    </div>
  );
}
