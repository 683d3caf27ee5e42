import { Shield, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { opponent } from "../../../base/core/side";
import { sideName } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { vpFrom, type Mission, type MissionName } from "../../missions/mission";
import { atGameEnd } from "../../missions/scoring";
import { fieldOf } from "../../rules/mission-field";
import type { State } from "../../rules/state";
import { missionCard } from "../../words/mission-cards";
import { reasonInWords } from "../../words/mission-scoring";
import { useView } from "../context";
import styles from "./MissionCard.module.css";

export function MissionCards({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.cards}>{children}</div>;
}

/** How each side scores. */
function MissionTerms({ name }: { readonly name: MissionName }): ReactNode {
  const { attacker, defender } = missionCard(name, useView().options);
  return (
    <>
      <p>
        <b>
          <Swords /> Attacker
        </b>{" "}
        {attacker}
      </p>
      <p>
        <b>
          <Shield /> Defender
        </b>{" "}
        {defender}
      </p>
    </>
  );
}

export function MissionCard({ name }: { readonly name: MissionName }): ReactNode {
  const { options } = useView();
  const { title, revealed } = missionCard(name, options);
  return (
    <article className={styles.card} aria-label={title}>
      <header>
        <h4 className="name">{title}</h4>
      </header>
      <MissionTerms name={name} />
      {options.missions === "competitive" && <p className="muted">{revealed}</p>}
    </article>
  );
}

interface InPlayProps {
  readonly mission: Mission;
  readonly view: State;
  readonly explained?: boolean;
}

/** A mission in play, as far as this view knows it. */
export function MissionInPlay({ mission, view, explained = false }: InPlayProps): ReactNode {
  const { name, attacker, primary, marker, revealed, ledger } = mission;
  const { title } = missionCard(name, view.options);
  const atEnd = view.step.kind === "over" ? ledger : atGameEnd(mission, fieldOf(view)).ledger;
  const tags = [primary && "primary", marker && `shrine ${marker}`, !revealed && "secret"].filter(Boolean);
  return (
    <article className={styles.card} aria-label={title} data-tone={attacker}>
      <header>
        <h4 className="name">{title}</h4>
        <small>{tags.join(" · ")}</small>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">VP</th>
            <th scope="col">So far</th>
            <th scope="col">If it ended now</th>
          </tr>
        </thead>
        <tbody>
          {[attacker, opponent(attacker)].map((side) => (
            <tr key={side}>
              <th scope="row" className="toned" data-tone={side}>
                {sideName(view, side)}
              </th>
              <td>{vpFrom(ledger, side)}</td>
              <td>{vpFrom(atEnd, side)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <details open={explained}>
        <summary>How it scores</summary>
        <MissionTerms name={name} />
        {ledger.map((scoring, index) => (
          <p key={index}>
            <b>Round {scoring.round}</b> {sideName(view, scoring.side)}, {scoring.vp} VP:{" "}
            <Words phrase={reasonInWords(scoring, view)} />
          </p>
        ))}
      </details>
    </article>
  );
}
