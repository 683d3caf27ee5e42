import { Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../../base/words/numbers";
import styles from "../../../shared/editors/builder/Builder.module.css";
import { Words } from "../../../shared/kit/Words";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { optionsFor } from "../../files/carried-rules";
import {
  basicNeeded,
  countOf,
  isWaivable,
  pointsOf,
  warbandProblems,
  type Warband,
  type WarbandProblem,
} from "../../rules/warband";
import { warbandProblem } from "../../words/set-up-refusals";

export function Limits({ warband }: { readonly warband: Warband }): ReactNode {
  const options = optionsFor(warband);
  const limit = options.points;
  const points = pointsOf(warband, options);
  const problems = warbandProblems(warband, options, limit);
  const breaks = (...codes: WarbandProblem["code"][]): boolean =>
    problems.some(({ code }) => codes.includes(code));
  const limits = [
    { label: "Points", has: points, bound: `at most ${limit}`, broken: breaks("over-points") },
    {
      label: "Fighters",
      has: warband.fighters.length,
      bound: `1 to ${options.maxFighters}`,
      broken: breaks("no-fighters", "too-many-fighters"),
    },
    {
      label: "Basic",
      has: countOf(warband, "basic", options),
      bound: `at least ${basicNeeded(warband, options)}`,
      broken: breaks("too-few-basic"),
    },
    {
      label: "Rare",
      has: countOf(warband, "rare", options),
      bound: `at most ${options.maxRare}`,
      broken: breaks("too-many-rare"),
    },
  ];
  return (
    <section className={`panel ${styles.limits ?? ""}`} aria-label="Limits">
      <ul>
        {limits.map(({ label, has, bound, broken }) => (
          <li key={label} data-tone={broken ? "bad" : "good"}>
            {broken ? (
              <TriangleAlert role="img" aria-label="Broken" />
            ) : (
              <Check role="img" aria-label="Met" />
            )}
            {label} <b>{has}</b> <span className="muted">{bound}</span>
          </li>
        ))}
      </ul>
      <div className={styles.meter} data-tone={breaks("over-points") ? "bad" : undefined}>
        <div style={{ width: `${Math.min(100, (100 * points) / limit)}%` }} />
      </div>
      <div role="status" className={styles.verdict}>
        {problems.map(warbandProblem).map(({ phrase, rule }, index) => (
          <p key={index} className={styles.problem}>
            <Words phrase={phrase} /> {rule && <RuleLink rule={rule} />}
          </p>
        ))}
        {problems.length === 0 ? (
          <p>
            Legal, with{" "}
            {points === limit ? "every point spent" : `${count(limit - points, "point")} to spend`}.
          </p>
        ) : (
          <p>
            Saved as a draft.{" "}
            {problems.every(isWaivable)
              ? "To play it, waive or raise the limits in New game."
              : "It can’t be played yet."}
          </p>
        )}
      </div>
    </section>
  );
}
