import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { mostInPurse } from "../../../base/core/edit";
import { SIDES } from "../../../base/core/side";
import { nextDice } from "../../../base/match/dice";
import { capital, plain } from "../../../base/words/phrase";
import { sideName, type Named } from "../../../base/words/sides";
import { closeSandbox, type SessionOf } from "../../session/session";
import { Card, CardTitle, Hint, KeyButton } from "../Card";
import { Amount } from "./Amount";
import type { Editor } from "./editor";
import { keepingSelection, select, sendEdit, type EditingSelection } from "./edits";
import { NextDice } from "./NextDice";
import styles from "./Sandbox.module.css";
import { UnitEdits } from "./UnitEdits";
import { useBoard } from "./useBoard";

interface Props<G extends Named, Selection extends EditingSelection> {
  readonly session: SessionOf<G, Selection>;
  readonly editor: Editor<G>;
}

function Position<G extends Named, Selection extends EditingSelection>({
  session,
  editor,
}: Props<G, Selection>): ReactNode {
  const { view } = useStore(session.match);
  const selected = useStore(session.selection, (selection) => selection.selected);
  const { noun, terms } = editor;
  const units = editor.units(view);
  const unit = units.find(({ id }) => id === selected);
  const purses = editor.purses(view);
  return (
    <>
      <div className={styles.part}>
        <Hint>Drag any {noun} anywhere, or pick one and then a place.</Hint>
        <select
          aria-label={capital(noun)}
          value={selected ?? ""}
          onChange={({ target }) => select(session, target.value || null)}
        >
          <option value="">Pick a {noun}…</option>
          {SIDES.map((side) => (
            <optgroup key={side} label={sideName(view, side)}>
              {units
                .filter((each) => each.side === side)
                .map(({ id, name, health }) => (
                  <option key={id} value={id}>
                    {health > 0 ? name : `${name} (dead)`}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        {unit && (
          <UnitEdits
            key={unit.id}
            unit={unit}
            health={capital(terms.health)}
            onEdit={(edit) => sendEdit(session, edit)}
          />
        )}
      </div>
      <div className={styles.part}>
        <h3 className="eyebrow">{terms.purse}</h3>
        {SIDES.map((side) => (
          <Amount
            key={side}
            label={`${terms.purse} for ${sideName(view, side)}`}
            value={purses[side]}
            least={0}
            most={mostInPurse(purses[side])}
            onChange={(value) => sendEdit(session, { kind: "purse", side, value })}
          >
            <span className="toned" data-tone={side}>
              {sideName(view, side)}
            </span>
          </Amount>
        ))}
      </div>
    </>
  );
}

export function SandboxCard<G extends Named, Selection extends EditingSelection>(
  props: Props<G, Selection>,
): ReactNode {
  const { session, editor } = props;
  useBoard(session, editor);
  const { match, view } = useStore(session.match);
  const refusal = editor.refusal(view);
  return (
    <Card label="Sandbox" tone="warn">
      <CardTitle>Sandbox</CardTitle>
      <div className={styles.parts}>
        {refusal === null ? (
          <Position {...props} />
        ) : (
          <Hint>Nothing can be moved just now. {plain(session.host.explain(refusal, view).phrase)}</Hint>
        )}
        <NextDice
          faces={nextDice(match)}
          order={editor.diceOrder}
          onLoad={(faces) => keepingSelection(session, () => session.match.load(faces))}
        />
      </div>
      <KeyButton look="primary" shortcut="Space" onPress={closeSandbox}>
        <Play /> Play on
      </KeyButton>
    </Card>
  );
}
