import type { ReactNode } from "react";
import { quoted } from "../../base/files/problem";
import { count } from "../../base/words/numbers";
import { useProgress } from "../storage/progress";
import { CAUSES } from "../storage/status";

function Warning({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="toned" data-tone="warn">
      {children}
    </p>
  );
}

export function ProgressFailure(): ReactNode {
  const failure = useProgress((progress) => progress.failure);
  if (!failure) return null;
  return failure.of === "reading" ? (
    <Warning>Your stars and puzzles could not be read. {CAUSES[failure.cause]}.</Warning>
  ) : (
    <Warning>
      Your latest stars or puzzles are not saved. {CAUSES[failure.cause]}. Make a backup in the library before
      you close the page.
    </Warning>
  );
}

export function ProgressDamage(): ReactNode {
  const damaged = useProgress((progress) => progress.damaged);
  const [first] = damaged;
  return (
    first && (
      <Warning>
        {count(damaged.length, "record")} of your stars and puzzles won’t open, and can’t be counted. Nothing
        has been deleted. {quoted(first.key)}: {first.problem.message}
      </Warning>
    )
  );
}
