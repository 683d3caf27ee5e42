import { useRef, type ReactNode } from "react";
import { Button, type ButtonLook } from "./Button";

interface Props {
  readonly look?: ButtonLook;
  readonly onFiles: (files: readonly File[]) => void;
  readonly children: ReactNode;
}

/** A button that asks for any files. */
export function FilePicker({ look = "plain", onFiles, children }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Or picking the same file again, once mended, would not count as a change.
          target.value = "";
        }}
      />
    </>
  );
}
