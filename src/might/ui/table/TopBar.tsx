import { Ruler } from "lucide-react";
import { memo, Suspense, type ReactNode } from "react";
import { send } from "../../../shared/session/session";
import { ASKING, setPreferences, usePreferences } from "../../../shared/storage/preferences";
import { KeyButton } from "../../../shared/table/Card";
import { Choice } from "../../../shared/table/Choice";
import { TurnSentence } from "../../../shared/table/frame/TableLayout";
import { TableTools } from "../../../shared/table/frame/TableTools";
import { useWatchedSentence } from "../../../shared/table/seats";
import { leaderOf } from "../../rules/roll-off";
import { nextToDeploy } from "../../store/aim";
import { restartGame, restartWords } from "../../store/new-game";
import { isOpeningRollOff } from "../../store/opening";
import { openingPrompt, prompt, stageOf, trayPrompt } from "../../words/prompt";
import { Departures } from "../cards/on-demand";
import { useMatch, useSelection, useSession, useView } from "../context";
import { MissionTools } from "../missions/on-demand";
import { CalculatorLink } from "../odds/CalculatorLink";
import { MISSION_SHORTCUTS, SHORTCUTS } from "./shortcuts";

const MeasureButton = memo(function MeasureButton(): ReactNode {
  const { selection } = useSession();
  const measuring = useSelection("ruler") !== null;
  return (
    <KeyButton
      shortcut="M"
      aria-pressed={measuring}
      onPress={() => selection.setState({ ruler: measuring ? null : [] })}
    >
      <Ruler /> Measure
    </KeyButton>
  );
});

function AskSetting(): ReactNode {
  const ask = usePreferences((preferences) => preferences.ask);
  return (
    <>
      <Choice
        label="Ask about Fate"
        options={ASKING}
        chosen={ask}
        onChoose={(option) => setPreferences({ ask: option })}
      />
      <p>
        A roll waits {ask === "sure" ? "only when one Fate is sure to" : "whenever your Fate could"} change
        the result.
      </p>
    </>
  );
}

export function TopBar(): ReactNode {
  const session = useSession();
  const view = useView();
  const match = useMatch();
  const selected = useSelection("selected");
  const chosen = useSelection("chosen");
  const watched = useWatchedSentence(session);
  const first = view.step.kind === "roll-off" && isOpeningRollOff(match) ? leaderOf(view.step.dice) : null;
  const withMissions = view.options.missions !== "none";
  return (
    <>
      <TurnSentence
        stage={stageOf(view)}
        phrase={
          watched ??
          (first && openingPrompt(view, first)) ??
          (chosen && view.step.kind === "act"
            ? trayPrompt(view, view.step.side, chosen.target)
            : prompt(view, nextToDeploy(view, { selected })))
        }
      />
      <TableTools
        session={session}
        hints={view.step.kind !== "missions"}
        shortcuts={withMissions ? [...SHORTCUTS, MISSION_SHORTCUTS] : SHORTCUTS}
        restart={() => restartGame(match)}
        settings={<AskSetting />}
        houseRules={
          <Suspense>
            <Departures options={view.options} />
          </Suspense>
        }
        links={<CalculatorLink options={view.options} />}
        restartWords={restartWords(match)}
        onConcede={(side) => send(session, { kind: "concede", side })}
      >
        <Suspense>{withMissions && <MissionTools />}</Suspense>
        <MeasureButton />
      </TableTools>
    </>
  );
}
