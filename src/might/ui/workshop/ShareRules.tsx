import { Share2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { writeItem } from "../../../base/files/items";
import { shownName } from "../../../base/words/shown-name";
import { linkWay, WaysDialog, type Way } from "../../../shared/editors/import/ExportDialog";
import { Button } from "../../../shared/kit/Button";
import { downloadItem } from "../../../shared/library/items";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { rulesCode } from "../../files/rules-link";
import type { HouseRules } from "../../rules/options";

function waysOf(rules: HouseRules): Way[] {
  return [
    {
      name: "File",
      about: "Open it in any copy of Might & Fate, or give it to the command line with --rules.",
      write: () => writeItem(HOUSE_RULES_FORMAT, rules),
      save: () => downloadItem(HOUSE_RULES_FORMAT, rules),
    },
    linkWay("the rules themselves", () => `/shared-rules/${rulesCode(rules)}`),
  ];
}

interface Props {
  readonly rules: HouseRules;
  /** Whether it may open. */
  readonly allow?: () => boolean;
}

export function ShareRules({ rules, allow = () => true }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(allow())}>
        <Share2 /> Share
      </Button>
      {open && (
        <WaysDialog
          title={`Share ${shownName(rules.name)}`}
          noun={HOUSE_RULES_FORMAT.noun}
          ways={waysOf(rules)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
