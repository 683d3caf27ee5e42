import { Camera } from "lucide-react";
import { useState, type ReactNode } from "react";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import type { Pictured } from "../../kit/icons/icons";
import { PictureDialog, type Picture } from "./PictureDialog";
import styles from "./Row.module.css";

interface Props<Member> {
  readonly name: string;
  readonly member: Member;
  readonly classIcon?: Pictured["classIcon"];
  readonly onChange: (member: Member) => void;
}

export function PictureButton<Member extends Pictured & Picture>({
  name,
  member,
  classIcon,
  onChange,
}: Props<Member>): ReactNode {
  const [picturing, setPicturing] = useState(false);
  const pictured = { ...member, classIcon };

  function choose(picture: Picture): void {
    const bare: Member & { icon?: string; photo?: string } = { ...member };
    delete bare.icon;
    delete bare.photo;
    onChange({ ...bare, ...picture });
    setPicturing(false);
  }

  return (
    <>
      <button
        type="button"
        className={styles.token}
        aria-label={`Picture of ${name}`}
        title="Choose an icon or a photo"
        onClick={() => setPicturing(true)}
      >
        <FighterIcon fighter={pictured} data-photo={member.photo !== undefined} />
        <Camera className={styles.camera} />
      </button>
      {picturing && (
        <PictureDialog
          name={name}
          pictured={pictured}
          onClose={() => setPicturing(false)}
          onChoose={choose}
        />
      )}
    </>
  );
}
