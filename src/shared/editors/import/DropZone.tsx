import { useState, type DragEvent, type ReactNode } from "react";
import styles from "./Import.module.css";

interface Props {
  readonly onFiles: (files: readonly File[]) => void;
  readonly children: ReactNode;
}

/** Takes the files that are dropped or pasted anywhere inside it. */
export function DropZone({ onFiles, children }: Props): ReactNode {
  const [dragging, setDragging] = useState(false);

  function take(files: FileList): void {
    if (files.length > 0) onFiles([...files]);
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  return (
    <div
      className={styles.catcher}
      data-dragging={dragging}
      onDragEnter={drag}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      onPaste={({ clipboardData }) => {
        // Cells copied from a spreadsheet come as text and as a picture of themselves.
        if (!clipboardData.getData("text/plain")) take(clipboardData.files);
      }}
    >
      {children}
    </div>
  );
}
