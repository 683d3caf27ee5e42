import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { count, list } from "../../base/words/numbers";
import { buttonClass } from "../../shared/kit/Button";
import { Card, ItemTools, Shelf } from "../../shared/library/Card";
import { useShelf } from "../../shared/library/items";
import type { Experiment } from "../content/experiment";
import { EXPERIMENT_FORMAT } from "../files/experiment";
import { armyNames, entrantNames, playersOf } from "../words/names";

function subjectOf(experiment: Experiment): string {
  if (experiment.kind === "round-robin") return `Round robin: ${list(entrantNames(experiment.entrants))}`;
  const armies = armyNames(experiment.matchUp).join(" against ");
  return experiment.kind === "what-if" ? `What if: ${armies}` : armies;
}

function settingsOf(experiment: Experiment): string {
  const { kind, matchUp, games, seed } = experiment;
  return [
    matchUp.game === "might" ? "Might game" : "Grid game",
    playersOf(experiment),
    count(games, "game") + (kind === "match-up" ? "" : " a series"),
    `seed ${seed}`,
  ].join(" · ");
}

export function ExperimentShelf(): ReactNode {
  const { items, whole } = useShelf(EXPERIMENT_FORMAT);
  return (
    <Shelf
      title="Your experiments"
      empty={whole ? "Save an experiment in the lab, and run it again whenever you like." : ""}
      actions={
        <Link href="/lab" className={buttonClass("primary")}>
          <FlaskConical /> Playtest lab
        </Link>
      }
    >
      {items.map((item) => (
        <Card
          key={item.id}
          name={item.value.name}
          href={`/lab/${item.id}`}
          actions={
            <>
              <Link href={`/lab/${item.id}`} className={buttonClass()}>
                <FlaskConical /> Open in the lab
              </Link>
              <ItemTools format={EXPERIMENT_FORMAT} item={item} />
            </>
          }
        >
          <p>{subjectOf(item.value)}</p>
          <p className="muted">{settingsOf(item.value)}</p>
        </Card>
      ))}
    </Shelf>
  );
}
