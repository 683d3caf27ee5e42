import { Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { deepEqual } from "../../../base/core/equal";
import { Button } from "../../../shared/kit/Button";
import { freeName, saveItem } from "../../../shared/library/items";
import { AUTHORS_RULES } from "../../content/house-rules";
import { builtFor, rulesOf } from "../../files/carried-rules";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import type { Warband } from "../../rules/warband";
import { sourceOf, useRuleSets } from "./rule-sets";

interface Props {
  readonly warband: Warband;
  /** Is given the warband, tied to the library's set that is about to be edited. */
  readonly onTie?: (warband: Warband) => void;
}

/** Opens a warband's rules in the workshop. Those that are nowhere else join the library first. */
export function WorkshopButton({ warband, onTie }: Props): ReactNode {
  const [, navigate] = useLocation();
  const sets = useRuleSets();
  const rules = rulesOf(warband);
  // A namesake in the library may be quite another set.
  const held = [sourceOf(warband, sets) ?? [], sets]
    .flat()
    .find(({ id, value }) => (id && id === warband.rulesId) || deepEqual(value.options, rules?.options));

  function open(): void {
    let key = rules ? held?.key : AUTHORS_RULES.id;
    if (rules && !held) {
      const named = { ...rules, name: freeName(HOUSE_RULES_FORMAT, rules.name) };
      key = saveItem(HOUSE_RULES_FORMAT, named);
      onTie?.(builtFor(warband, named, key));
    } else if (held?.id && held.id !== warband.rulesId) onTie?.(builtFor(warband, held.value, held.id));
    navigate(`/workshop/${key ?? ""}`);
  }

  return (
    <Button onClick={open}>
      <Wrench /> {rules && !held ? "Save the rules and open them in the workshop" : "Open in the workshop"}
    </Button>
  );
}
