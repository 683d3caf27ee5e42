import { Check, Wand2 } from "lucide-react";
import { useId, useMemo, useState, type ReactNode } from "react";
import { must } from "../../../base/core/result";
import type { Side } from "../../../base/core/side";
import { sideName } from "../../../base/words/sides";
import { RuleLink } from "../../../shared/reference/RuleLink";
import { Card, CardTitle, Hint, KeyButton } from "../../../shared/table/Card";
import { useDrawnWhileShown } from "../../../shared/table/card-marks";
import { MISSION_NAMES, missionsWithin, type MissionName, type MissionPick } from "../../missions/mission";
import { LANDING_DEPTH, landingMarkers, picksAllowed } from "../../rules/mission-picks";
import { dealFor } from "../../store/peek";
import { missionCard } from "../../words/mission-cards";
import { MISSION_TITLES } from "../../words/mission-names";
import { CommandButton, useSession, useView } from "../context";
import styles from "./PickForm.module.css";
import { missionZones } from "./zones";

interface Props {
  readonly side: Side;
  /** The primary comes first. */
  readonly picks: readonly MissionPick[];
  readonly onChange: (picks: readonly MissionPick[]) => void;
}

export function PickForm({ side, picks, onChange }: Props): ReactNode {
  const session = useSession();
  const view = useView();
  const { least, most } = picksAllowed(view);
  useDrawnWhileShown(useMemo(() => missionZones(view, side, picks), [view, side, picks]));
  const pickOf = (name: MissionName): MissionPick | undefined => picks.find((pick) => pick.name === name);
  const without = (name: MissionName): MissionPick[] => picks.filter((pick) => pick.name !== name);
  const [read, setRead] = useState<MissionName>(MISSION_NAMES[0]);
  const terms = useId();
  const markers = landingMarkers(view, side);

  function toggle(name: MissionName): void {
    setRead(name);
    // A shrine is always noted, since a refusal for the lack of one would name the mission in the open.
    const added = name === "claim-lz" ? { name, marker: must(markers[0], "landing marker") } : { name };
    if (pickOf(name)) onChange(without(name));
    // One too many takes the place of the last.
    else onChange([...picks.slice(0, most - 1), added]);
  }

  return (
    <Card label="Pick missions" tone={side}>
      <CardTitle aside={`${picks.length} of ${most}`}>{sideName(view, side)}: pick missions</CardTitle>
      <Hint>
        Pick {least === most ? most : `${least} to ${most}`} of these six. The primary breaks a tie.{" "}
        <RuleLink rule="S1" />
      </Hint>
      <div className={styles.offers}>
        {MISSION_NAMES.map((name) => (
          <label
            key={name}
            className={styles.offer}
            data-read={name === read}
            onPointerEnter={() => setRead(name)}
          >
            <input
              type="checkbox"
              aria-describedby={terms + name}
              checked={pickOf(name) !== undefined}
              onFocus={() => setRead(name)}
              onChange={() => toggle(name)}
            />
            {MISSION_TITLES[name]}
          </label>
        ))}
      </div>
      <div className={styles.terms}>
        {MISSION_NAMES.map((name) => (
          <Terms key={name} id={terms + name} name={name} shown={name === read} />
        ))}
      </div>
      <div className={styles.settle}>
        {picks.length > 1 && (
          <Choices
            label="Primary"
            options={MISSION_NAMES.flatMap((name) => pickOf(name) ?? [])}
            chosen={picks[0]}
            nameOf={({ name }) => MISSION_TITLES[name]}
            onChoose={(pick) => onChange([pick, ...without(pick.name)])}
          />
        )}
        {pickOf("claim-lz") && (
          <Choices
            label={`Landing shrine, at least ${LANDING_DEPTH}″ from your edge`}
            options={markers}
            chosen={pickOf("claim-lz")?.marker}
            nameOf={String}
            onChoose={(marker) =>
              onChange(picks.map((pick) => (pick.name === "claim-lz" ? { ...pick, marker } : pick)))
            }
          />
        )}
        <div className={styles.buttons}>
          <KeyButton shortcut="A" onPress={() => onChange(dealFor(session, side))}>
            <Wand2 /> Deal for me
          </KeyButton>
          <CommandButton look="primary" shortcut="Space" command={{ kind: "pick-missions", picks }}>
            <Check /> Confirm
          </CommandButton>
        </div>
      </div>
    </Card>
  );
}

interface TermsProps {
  readonly id: string;
  readonly name: MissionName;
  readonly shown: boolean;
}

function Terms({ id, name, shown }: TermsProps): ReactNode {
  const { options } = useView();
  const { title, attacker, defender } = missionCard(name, options);
  const late = !missionsWithin(options.rounds).includes(name);
  return (
    <p id={id} data-shown={shown}>
      <b>{title}.</b> {late && <strong>This game ends before it can score. </strong>}
      {attacker} <span className="muted">Defender: {defender}</span>
    </p>
  );
}

interface ChoicesProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Option | undefined;
  readonly nameOf: (option: Option) => string;
  readonly onChoose: (option: Option) => void;
}

function Choices<Option>({ label, options, chosen, nameOf, onChoose }: ChoicesProps<Option>): ReactNode {
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className={styles.choices}>
      <span id={id}>{label}</span>
      {options.map((option) => (
        <label key={nameOf(option)}>
          <input type="radio" name={id} checked={option === chosen} onChange={() => onChoose(option)} />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}
