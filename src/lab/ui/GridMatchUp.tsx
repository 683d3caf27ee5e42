import type { ReactNode } from "react";
import { deepEqual } from "../../base/core/equal";
import { count } from "../../base/words/numbers";
import { MapPicture } from "../../grid/ui/maps/MapPicture";
import { GridRules } from "../../grid/ui/new-game/GridRules";
import { ChoiceList } from "../../shared/editors/set-up/ChoiceList";
import page from "../../shared/editors/set-up/SetUpPage.module.css";
import { LineUp } from "../../shared/library/LineUp";
import type { GridMatchUp as MatchUp } from "../content/experiment";
import { Bots, Card, replaced, Samples, SIDE_CARDS, type Editing } from "./Cards";
import styles from "./Lab.module.css";
import { useChoices, useOffers } from "./offers";
import { ownName, Ticks } from "./Ticks";

function Side({ which, matchUp, onChange }: Editing<MatchUp> & { readonly which: 0 | 1 }): ReactNode {
  const force = matchUp.armies[which];
  const choices = useChoices("force", force, (offer) => deepEqual(offer, force));
  return (
    <Card {...SIDE_CARDS[which]}>
      <label className={styles.field}>
        <span className="eyebrow">Force</span>
        <ChoiceList
          choices={choices}
          onChoose={(chosen) => onChange({ ...matchUp, armies: replaced(matchUp.armies, which, chosen) })}
        />
      </label>
      <LineUp members={force.figures} colour={force.colour} most={20} />
      <p className="muted">{count(force.figures.length, "figure")}</p>
    </Card>
  );
}

export function GridMatchUp(editing: Editing<MatchUp>): ReactNode {
  const { matchUp, onChange, entrants } = editing;
  const maps = useOffers("map");
  return (
    <>
      <div className={entrants ? undefined : page.choices}>
        {!entrants && ([0, 1] as const).map((which) => <Side key={which} which={which} {...editing} />)}
        <Card title="Maps" tone="fate">
          <Ticks
            label="Maps to draw from"
            offered={maps}
            chosen={matchUp.maps}
            nameOf={ownName}
            onChange={(chosen) => onChange({ ...matchUp, maps: chosen })}
          />
          <p className="muted">Each seed draws one of those that are ticked.</p>
          <Samples of={matchUp.maps} draw={(map) => <MapPicture map={map} pixels={200} />} />
        </Card>
      </div>
      <Bots {...editing} />
      <GridRules options={matchUp.options} onChange={(options) => onChange({ ...matchUp, options })} />
    </>
  );
}
