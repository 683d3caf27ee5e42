import type { ReactNode } from "react";
import { SIDES } from "../../../base/core/side";
import { roundTitle } from "../../../base/review/review";
import { swingInWords } from "../../../base/words/review/swing";
import { sideName } from "../../../base/words/sides";
import { Chart } from "../../kit/charts/Chart";
import { FighterIcon } from "../../kit/icons/FighterIcon";
import { Words } from "../../kit/Words";
import { ChanceGraph, Legend } from "../graph/ChanceGraph";
import { isBest } from "./records";
import type { Findings } from "./report-data";

function TurningPoint({ review: { sides, terms }, analysis }: Findings): ReactNode {
  if (!analysis) return null;
  const index = analysis.turningPoint ?? -1;
  const [stop, swing] = [analysis.stops[index], analysis.swings[index]];
  return (
    <div className="panel highlight">
      <h3 className="eyebrow">The turning point</h3>
      {stop ? (
        <p>
          <b>{roundTitle(terms.round, stop.round)}.</b> <Words phrase={stop.words} />{" "}
          {swing && <Words phrase={swingInWords(sides, stop, swing)} />}
        </p>
      ) : (
        <p>No one moment turned this game.</p>
      )}
    </div>
  );
}

function BestFighters({ review: { sides }, records }: Findings): ReactNode {
  return SIDES.flatMap((side) =>
    records.rows[side]
      .filter((row) => isBest(records, side, row))
      .map(({ pictured, name, damage, kills, earned }) => (
        <div key={side} className="panel highlight" data-tone={side}>
          <h3 className="eyebrow">
            Best {records.unit} · {sideName(sides, side)}
          </h3>
          <p className="name toned">
            <FighterIcon fighter={pictured} /> {name}
          </p>
          <p>
            Damage {damage} · Kills {kills} · {records.earnings} earned {earned}
          </p>
        </div>
      )),
  );
}

/** The coach's part of a report. */
export function Highlights(findings: Findings): ReactNode {
  const { review, analysis, commands } = findings;
  return (
    <section className="highlights">
      <h2>How it went</h2>
      <p className="account">
        <Words phrase={analysis?.account?.words ?? ["The coach could not finish its review of this game."]} />
      </p>
      {analysis && (
        <Chart
          title="Win chance"
          note="The line leans to whoever is ahead. Each bar beneath it splits a swing into dice and play."
        >
          <ChanceGraph
            // The report doesn't list the mistakes, so it doesn't mark them.
            analysis={{ ...analysis, mistakes: { A: [], B: [] } }}
            sides={review.sides}
            commands={commands}
            rounds={review.rounds.flatMap(({ number, from }) =>
              number > 0 ? { round: number, at: from } : [],
            )}
            roundName={review.terms.round}
          />
          <Legend mistakes={false} />
        </Chart>
      )}
      <div className="pair">
        <TurningPoint {...findings} />
        <BestFighters {...findings} />
      </div>
    </section>
  );
}
