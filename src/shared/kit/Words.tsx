import type { ReactNode } from "react";
import type { Phrase } from "../../base/words/phrase";

export function Words({ phrase }: { readonly phrase: Phrase }): ReactNode {
  return phrase.map((part, index) =>
    typeof part === "string" ? (
      part
    ) : (
      <span key={index} className="toned" data-tone={part.tone}>
        {part.text}
      </span>
    ),
  );
}
