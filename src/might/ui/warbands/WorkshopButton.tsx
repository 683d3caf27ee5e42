import { Hammer } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { deepEqual } from "../../../base/core/equal";
import { Button } from "../../../shared/kit/Button";
import { freeName, saveItem } from "../../../shared/library/items";
import { builtFor, rulesOf } from "../../files/carried-rules";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import type { HouseRules } from "../../rules/options";
import type { Warband } from "../../rules/warband";
import { sourceOf, useRuleSets } from "./rule-sets";

interface Props {
  readonly warband: Warband;
  /** Is given the warband, tied to the library's set that is about to be edited. */
  readonly onTie?: (warband: Warband) => void;
}

/** Opens a warband's house rules in the workshop. Those that the library lacks join it first. */
export function WorkshopButton({ warband, onTie }: Props): ReactNode {
  const [, navigate] = useLocation();
  const sets = useRuleSets();
  const rules = rulesOf(warband);
  if (!rules) return null;
  const source = sourceOf(warband, sets);
  const saved = [source ?? [], sets].flat().filter(({ id }) => id !== undefined);
  // A namesake in the library may be quite another set.
  const held = saved.find(
    ({ id, value }) => id === warband.rulesId || deepEqual(value.options, rules.options),
  );

  function open(own: HouseRules): void {
    const tag = source && source.id === undefined ? "copy" : undefined;
    const value = held?.value ?? { ...own, name: freeName(HOUSE_RULES_FORMAT, own.name, tag) };
    const id = held?.id ?? saveItem(HOUSE_RULES_FORMAT, value);
    if (id !== warband.rulesId) onTie?.(builtFor(warband, value, id));
    navigate(`/workshop/${id}`);
  }

  return (
    <Button onClick={() => open(rules)}>
      <Hammer /> {held ? "Edit in the workshop" : "Open a copy in the workshop"}
    </Button>
  );
}
