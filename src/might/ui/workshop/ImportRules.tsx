import { useState, type ReactNode } from "react";
import { useLocation } from "wouter";
import { ok, refuse, type Result } from "../../../base/core/result";
import { readItem } from "../../../base/files/items";
import { linksIn } from "../../../base/files/lists/link";
import { Button } from "../../../shared/kit/Button";
import { Dialog, DialogButtons } from "../../../shared/kit/Dialog";
import { HOUSE_RULES_FORMAT } from "../../files/items";
import { readRulesCode, rulesCode } from "../../files/rules-link";

/** The code of the link that holds the rules in a pasted message or file, or why there is none. */
function codeIn(text: string): Result<string, string> {
  const [link, second] = linksIn(text).filter(({ route }) => route === "shared-rules");
  const isFile = text.trim().startsWith("{");
  if (!isFile && second) return refuse("There are several links here. Paste one at a time.");
  if (!isFile && !link) return refuse("There is no link to house rules here. Theirs hold “#/shared-rules/”.");
  const read = link && !isFile ? readRulesCode(link.code) : readItem(HOUSE_RULES_FORMAT, text);
  return read.ok ? ok(rulesCode(read.value)) : refuse(read.refusal.message);
}

export function ImportRules({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  function open(): void {
    const code = codeIn(text);
    if (code.ok) navigate(`/shared-rules/${code.value}`);
    else setProblem(code.refusal);
  }

  return (
    <Dialog title="Import house rules" onClose={onClose}>
      <p className="muted">Paste a link, or a file’s text. A file itself can be dropped on the library.</p>
      <textarea
        aria-label="Link or text"
        rows={4}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setProblem("");
        }}
      />
      <p role="alert" className="toned" data-tone="bad">
        {problem}
      </p>
      <DialogButtons>
        <Button onClick={onClose}>Cancel</Button>
        <Button look="primary" onClick={open}>
          Open
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
