import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { sideName, sideNamed } from "../../../base/words/sides";
import { Words } from "../../../shared/kit/Words";
import { vpFrom, type Mission } from "../../missions/mission";
import type { State } from "../../rules/state";
import { MISSION_TITLES } from "../../words/mission-names";
import { reasonInWords } from "../../words/mission-scoring";
import styles from "./Reveal.module.css";

function Ledger({ mission, view }: { readonly mission: Mission; readonly view: State }): ReactNode {
  const { name, attacker, primary, marker, ledger } = mission;
  const title = MISSION_TITLES[name];
  return (
    <article
      className={styles.mission}
      data-tone={attacker}
      aria-label={`${title} of ${sideName(view, attacker)}`}
    >
      <header>
        <h3 className="name">{title}</h3>
        {primary && (
          <b className={styles.primary}>
            <Star aria-hidden /> Primary
          </b>
        )}
        <p className="muted">
          <Words
            phrase={[sideNamed(view, attacker), " attacked", marker === null ? "" : ` at shrine ${marker}`]}
          />
        </p>
      </header>
      {ledger.length === 0 ? (
        <p className="muted">Nobody scored from it.</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>Round</th>
              <th>Why</th>
              {SIDES.map((side) => (
                <th key={side} className="toned" data-tone={side}>
                  {side === attacker ? "Attacker" : "Defender"}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {ledger.map((scoring, index) => (
              <tr key={index}>
                <td>{scoring.round}</td>
                <td>
                  <Words phrase={reasonInWords(scoring, view)} />
                </td>
                {SIDES.map((side) => (
                  <td key={side} className="toned" data-tone={side}>
                    {side === scoring.side && `${scoring.vp < 0 ? "−" : "+"}${Math.abs(scoring.vp)}`}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <td />
              <th scope="row">VP</th>
              {SIDES.map((side) => (
                <td key={side}>{vpFrom(ledger, side)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      )}
    </article>
  );
}

/** Every mission of a finished game, each side's under its score with the primary first. */
export function Reveal({ view }: { readonly view: State }): ReactNode {
  return (
    <section className={styles.reveal} aria-label="The missions">
      {SIDES.map((side) => (
        <div key={side}>
          {view.missions
            .filter(({ attacker }) => attacker === side)
            .sort((one, other) => Number(other.primary) - Number(one.primary))
            .map((mission) => (
              <Ledger key={mission.name} mission={mission} view={view} />
            ))}
        </div>
      ))}
    </section>
  );
}
