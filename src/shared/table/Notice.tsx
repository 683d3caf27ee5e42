import { X } from "lucide-react";
import type { ReactNode } from "react";
import { plain, type Saying } from "../../base/words/phrase";
import { Button } from "../kit/Button";
import { Words } from "../kit/Words";
import { RuleLink } from "../reference/RuleLink";
import { useAnnouncement } from "./announcements";
import styles from "./Notice.module.css";

interface Props {
  readonly saying: Saying | null;
  readonly onClose: () => void;
}

/** Why a gesture was refused. Only its buttons take the pointer, so it never blocks the board. */
export function Notice({ saying, onClose }: Props): ReactNode {
  useAnnouncement("refusal", saying && plain(saying.phrase), saying);
  return (
    <div data-testid="notice" className={styles.place}>
      {saying && (
        <div className={styles.notice}>
          <p>
            <Words phrase={saying.phrase} /> {saying.rule && <RuleLink rule={saying.rule} />}
          </p>
          <Button look="quiet" aria-label="Dismiss" onClick={onClose}>
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}
