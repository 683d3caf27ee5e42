import type { ReactNode } from "react";
import { count } from "../../base/words/numbers";
import { FORCE_CATALOGUE, MAP_CATALOGUE } from "../../grid/store/catalogues";
import { MapPicture } from "../../grid/ui/maps/MapPicture";
import { GridRules } from "../../grid/ui/new-game/GridRules";
import page from "../../shared/editors/set-up/SetUpPage.module.css";
import { useChoice } from "../../shared/editors/set-up/useChoice";
import { LineUp } from "../../shared/library/LineUp";
import type { PlannedGrid } from "../store/planned";
import { Bots, Card, replaced, SIDE_CARDS, type Editing } from "./Cards";
import { ManyItems, OneItem, Samples } from "./Items";

function Side({ which, matchUp, onChange }: Editing<PlannedGrid> & { readonly which: 0 | 1 }): ReactNode {
  const choice = useChoice(FORCE_CATALOGUE, matchUp.armies[which]);
  const force = choice.value;
  return (
    <Card {...SIDE_CARDS[which]}>
      <OneItem
        label="Force"
        choice={choice}
        onChoose={(chosen) => onChange({ ...matchUp, armies: replaced(matchUp.armies, which, chosen) })}
      />
      {force && (
        <>
          <LineUp members={force.figures} colour={force.colour} most={20} />
          <p className="muted">{count(force.figures.length, "figure")}</p>
        </>
      )}
    </Card>
  );
}

export function GridMatchUp(editing: Editing<PlannedGrid>): ReactNode {
  const { matchUp, onChange, entrants } = editing;
  return (
    <>
      <div className={entrants ? undefined : page.choices}>
        {!entrants && ([0, 1] as const).map((which) => <Side key={which} which={which} {...editing} />)}
        <Card title="Maps" tone="fate">
          <ManyItems
            label="Maps to draw from"
            catalogue={MAP_CATALOGUE}
            chosen={matchUp.maps}
            onChange={(chosen) => onChange({ ...matchUp, maps: chosen })}
          />
          <p className="muted">Each seed draws one of those that are ticked.</p>
          <Samples
            catalogue={MAP_CATALOGUE}
            of={matchUp.maps}
            draw={(map) => <MapPicture map={map} pixels={200} />}
          />
        </Card>
      </div>
      <Bots {...editing} />
      <GridRules options={matchUp.options} onChange={(options) => onChange({ ...matchUp, options })} />
    </>
  );
}
