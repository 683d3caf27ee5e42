import { Camera } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import type { Pictured } from "../../kit/icons/icons";
import { IconPicker } from "./IconPicker";
import { openPhoto, type Photo } from "./photo";
import { PhotoCropper } from "./PhotoCropper";
import styles from "./PictureDialog.module.css";

export interface Picture {
  readonly icon?: string;
  readonly photo?: string;
}

interface Props {
  readonly name: string;
  readonly pictured: Pictured & Picture;
  readonly onChoose: (picture: Picture) => void;
  readonly onClose: () => void;
}

export function PictureDialog({ name, pictured, onChoose, onClose }: Props): ReactNode {
  const [search, setSearch] = useState("");
  const [photo, setPhoto] = useState<Photo | null>(null);
  const [problem, setProblem] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const opened = await openPhoto(file);
    setProblem(typeof opened === "string" ? opened : "");
    if (typeof opened !== "string") setPhoto(opened);
  }

  // On the whole window, since a drop that missed the dialog would have the browser leave for the photo.
  const receive = useEffectEvent((event: DragEvent | ClipboardEvent) => {
    const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
    if (!data?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== "dragover") void open(data.files[0]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop", "paste"] as const) {
      window.addEventListener(type, (event) => receive(event), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <Dialog title={`Picture of ${name}`} wide onClose={onClose}>
      {problem && (
        <p role="alert" className="toned" data-tone="bad">
          {problem}
        </p>
      )}
      {photo ? (
        <PhotoCropper
          key={photo.url}
          photo={photo}
          onBack={() => setPhoto(null)}
          // The icon stays, for the exports that leave photos out.
          onCropped={(url) => onChoose({ ...(pictured.icon && { icon: pictured.icon }), photo: url })}
        />
      ) : (
        <>
          <div className={styles.tools}>
            <input
              type="search"
              aria-label="Search icons"
              placeholder="Search icons"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
            <Button onClick={() => picker.current?.click()}>
              <Camera /> Choose a photo
            </Button>
            <span className="muted">or drop or paste one</span>
            <input
              ref={picker}
              type="file"
              accept="image/*"
              hidden
              onChange={({ target }) => {
                void open(target.files?.[0]);
                target.value = "";
              }}
            />
          </div>
          <IconPicker
            pictured={pictured}
            search={search}
            onChoose={(icon) => onChoose(icon ? { icon } : {})}
          />
        </>
      )}
    </Dialog>
  );
}
