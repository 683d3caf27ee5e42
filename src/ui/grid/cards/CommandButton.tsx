import type { ComponentProps, ReactNode } from "react";
import type { Command } from "../../../rules/grid/types";
import { send } from "../../../store/grid/table";
import { explain } from "../../../words/grid/refusals";
import { plain } from "../../../words/phrase";
import { KeyButton } from "../../table/KeyButton";
import { useTable, useView } from "../context";

type Props = Omit<ComponentProps<typeof KeyButton>, "onPress" | "command"> & { readonly command: Command };

/** Looks disabled when the engine would refuse its command, and then says why. */
export function CommandButton({ command, title, ...rest }: Props): ReactNode {
  const table = useTable();
  const view = useView();
  const refusal = table.match.check(command);
  return (
    <KeyButton
      aria-disabled={refusal !== null}
      title={refusal ? plain(explain(refusal, view).phrase) : title}
      onPress={() => send(table, command)}
      {...rest}
    />
  );
}
