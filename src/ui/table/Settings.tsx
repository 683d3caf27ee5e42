import { useId, type ReactNode } from "react";
import { setPreferences, SPEEDS, usePreferences } from "../../store/preferences";
import styles from "./Settings.module.css";
import { useSpeed } from "./speed";

interface ChoiceProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Option;
  readonly onChoose: (option: Option) => void;
}

function Choice<Option extends string>({ label, options, chosen, onChoose }: ChoiceProps<Option>): ReactNode {
  const id = useId();
  return (
    <>
      <span id={id}>{label}</span>
      <div role="radiogroup" aria-labelledby={id} className={styles.options}>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={id} checked={option === chosen} onChange={() => onChoose(option)} />
            {option.charAt(0).toUpperCase() + option.slice(1)}
          </label>
        ))}
      </div>
    </>
  );
}

export function Settings(): ReactNode {
  const speed = useSpeed();
  const { speed: chosen, muted, curtain } = usePreferences();
  return (
    <div className={styles.settings}>
      <Choice
        label="Animation"
        options={SPEEDS}
        chosen={speed}
        onChoose={(option) => setPreferences({ speed: option })}
      />
      {chosen === null && speed === "off" && <p>Off because this device asks for less motion.</p>}
      <Choice
        label="Sound"
        options={["off", "on"]}
        chosen={muted ? "off" : "on"}
        onChoose={(option) => setPreferences({ muted: option === "off" })}
      />
      <Choice
        label="Curtain"
        options={["off", "on"]}
        chosen={curtain ? "on" : "off"}
        onChoose={(option) => setPreferences({ curtain: option === "on" })}
      />
      <p>It guards secret missions. Turn it off to play both sides.</p>
    </div>
  );
}
