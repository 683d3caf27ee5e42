import { Check, Copy, Download, Image } from "lucide-react";
import { useState, type ReactNode } from "react";
import { causeOf } from "../../../base/core/result";
import { Button } from "../../../shared/kit/Button";
import { download, fileStem } from "../../../shared/storage/download";
import type { Picture } from "../../content/picture";
import { posterOf } from "./draw-picture";
import styles from "./Search.module.css";

interface Props {
  readonly picture: Picture;
  readonly paragraph: string;
  /** The games and the seed. */
  readonly source: string;
}

type Outcome =
  | { readonly kind: "picture copied" | "paragraph copied" | "paragraph refused" }
  | { readonly kind: "picture refused"; readonly png: Blob }
  | { readonly kind: "undrawn"; readonly cause: string };

function said(outcome: Outcome): string {
  switch (outcome.kind) {
    case "picture copied":
      return "The picture is copied.";
    case "paragraph copied":
      return "The paragraph is copied.";
    case "picture refused":
      return "The browser would not copy the picture. Download it instead.";
    case "paragraph refused":
      return "The browser would not copy the paragraph. Copy it from here.";
    case "undrawn":
      return `There is no picture: ${outcome.cause}.`;
  }
}

/** There is no clipboard on a plain HTTP address, and a browser may refuse it anywhere. */
async function copyPicture(drawing: Promise<Blob>): Promise<Outcome> {
  try {
    // Safari only allows a write that begins with the click, so the picture goes in as a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": drawing })]);
    return { kind: "picture copied" };
  } catch {
    return drawing.then(
      (png) => ({ kind: "picture refused", png }),
      (error: unknown) => ({ kind: "undrawn", cause: causeOf(error) }),
    );
  }
}

async function copyParagraph(text: string): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return { kind: "paragraph copied" };
  } catch {
    return { kind: "paragraph refused" };
  }
}

export function Copying({ picture, paragraph, source }: Props): ReactNode {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const text = `${paragraph} (Might & Fate, ${source}.)`;
  const isCopied = outcome?.kind === "picture copied" || outcome?.kind === "paragraph copied";
  return (
    <>
      <Button onClick={() => void copyPicture(posterOf(picture, source)).then(setOutcome)}>
        {outcome?.kind === "picture copied" ? <Check /> : <Image />} Copy picture
      </Button>
      <Button onClick={() => void copyParagraph(text).then(setOutcome)}>
        {outcome?.kind === "paragraph copied" ? <Check /> : <Copy />} Copy paragraph
      </Button>
      <p role="status" className={outcome && !isCopied ? styles.refusal : "unseen"}>
        {outcome && said(outcome)}
      </p>
      {outcome?.kind === "picture refused" && (
        <Button
          onClick={() => download(`${fileStem(picture.title, "result")}.png`, outcome.png, "image/png")}
        >
          <Download /> Download picture
        </Button>
      )}
      {outcome?.kind === "paragraph refused" && (
        <textarea
          aria-label="Paragraph"
          readOnly
          autoFocus
          rows={4}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
