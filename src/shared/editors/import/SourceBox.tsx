import { FolderOpen } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { FilePicker } from "../../kit/FilePicker";
import styles from "./Import.module.css";

interface Props {
  readonly text: string;
  readonly example: string;
  readonly onText: (text: string) => void;
  readonly onFiles: (files: readonly File[]) => void;
}

export function SourceBox({ text, example, onText, onFiles }: Props): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // The dialog round it opens after this, and would move the focus.
    queueMicrotask(() => area.current?.focus());
  }, []);
  return (
    <div className={styles.source}>
      <label>
        <span className="eyebrow">Paste or type a list</span>
        <textarea
          ref={area}
          value={text}
          placeholder={example}
          spellCheck={false}
          onChange={({ target }) => onText(target.value)}
        />
      </label>
      <p>
        <FilePicker onFiles={onFiles}>
          <FolderOpen /> Choose files
        </FilePicker>
        <span className="muted">or drop them here</span>
      </p>
    </div>
  );
}
