import { useState, type ReactNode } from "react";
import Cropper, { type Area } from "react-easy-crop";
import { Button } from "../../kit/Button";
import { DialogButtons } from "../../kit/Dialog";
import { cropped, type Photo } from "./photo";
import styles from "./PictureDialog.module.css";

interface Props {
  readonly photo: Photo;
  readonly onCropped: (dataUrl: string) => void;
  readonly onBack: () => void;
}

const MAX_ZOOM = 8;

export function PhotoCropper({ photo, onCropped, onBack }: Props): ReactNode {
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area | null>(null);
  return (
    <>
      <p className="muted">
        Drag the photo, or use the arrow keys on it, until the miniature fills the circle.
      </p>
      <div className={styles.cropper}>
        <Cropper
          image={photo.url}
          crop={crop}
          zoom={zoom}
          maxZoom={MAX_ZOOM}
          aspect={1}
          cropShape="round"
          showGrid={false}
          keyboardStep={10}
          cropperProps={{ role: "application", "aria-label": "Position of the photo" }}
          onCropChange={setCrop}
          onZoomChange={setZoom}
          onCropAreaChange={(_, pixels) => setArea(pixels)}
        />
      </div>
      <label className={styles.tools}>
        Zoom
        <input
          type="range"
          autoFocus
          min={1}
          max={MAX_ZOOM}
          step={0.1}
          value={zoom}
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      <DialogButtons>
        <Button onClick={onBack}>Back to icons</Button>
        <Button look="primary" disabled={!area} onClick={() => area && onCropped(cropped(photo, area))}>
          Use photo
        </Button>
      </DialogButtons>
    </>
  );
}
