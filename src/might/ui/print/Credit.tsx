import type { ReactNode } from "react";
import type { Book } from "../../../base/words/book/book";

export function Credit({ credit: { author, work, site } }: Pick<Book, "credit">): ReactNode {
  return (
    <>
      Based on {author}'s <cite>{work}</cite> ({site}).
    </>
  );
}
