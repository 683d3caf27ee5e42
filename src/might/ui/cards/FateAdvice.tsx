import type { ReactNode } from "react";
import { Words } from "../../../shared/kit/Words";
import { Hint } from "../../../shared/table/Card";
import { useWatching } from "../../../shared/table/seats";
import type { Advice } from "../../rules/advice";
import { adviceInWords } from "../../words/advice";
import { useSession, useView } from "../context";

export function FateAdvice({ advice }: { readonly advice: readonly Advice[] }): ReactNode {
  const view = useView();
  // In a replay, or on the computer's roll, there is nobody to advise.
  if (useWatching(useSession())) return null;
  if (advice.length === 0) return <Hint>No Fate that you hold could change this.</Hint>;
  return advice.map((each) => (
    <Hint key={each.length}>
      <Words phrase={adviceInWords(each, view)} />
    </Hint>
  ));
}
