import { type Ending, listsPower, stats } from "@sumula/domain";
import { conditionText } from "@sumula/notation";
import type { CharacterState } from "@sumula/projections";
import { counted, describeEntry, nameOfEffect, signed } from "@sumula/wording";
import type { ComponentChildren } from "preact";
import { characterWithId } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { capitalised } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { Avatar } from "./avatar.tsx";

function Bar({ pool, value, max }: { pool: "pv" | "pm"; value: number; max: number }) {
  const share = max > 0 ? value / max : 0;
  return (
    <div class={`bar ${pool} ${share <= 0.25 ? "low" : ""}`} style={{ "--share": share }}>
      <span>{pool.toUpperCase()} </span>
      <i />
      <span>
        <b>{value}</b>/{max}
      </span>
    </div>
  );
}

/** The page header shows this, so that a player sees their PV and PM on every screen. */
export const OwnPoolBars = ({ who: { pv = 0, pm = 0, maxPv = 0, maxPm = 0 } }: { who: CharacterState }) => (
  <div class="own-pools">
    <Bar pool="pv" value={pv} max={maxPv} />
    <Bar pool="pm" value={pm} max={maxPm} />
  </div>
);

/** Ningen is the usual scale, so it is left out. */
function ScaleAndDamage({ who: { scale = "ningen", damage = {} } }: { who: CharacterState }) {
  const facts = [
    scale !== "ningen" && say(`Escala ${capitalised(scale)}`, `${capitalised(scale)} scale`),
    damage.F && `F: ${damage.F}`,
    damage.PdF && `PdF: ${damage.PdF}`,
  ].filter(Boolean);
  return facts.length > 0 ? <p class="hint">{facts.join(" · ")}</p> : null;
}

function Conditions({ who: { effects, modifiers = [], temporaryPv = 0, pe = 0 } }: { who: CharacterState }) {
  const { state } = useTableSession();
  function until({ lastRound, untilTurnOf }: Ending): string {
    if (lastRound) return say(` até a rodada ${lastRound}`, ` through round ${lastRound}`);
    if (!untilTurnOf) return "";
    const name = characterWithId(state, untilTurnOf)?.name ?? "?";
    return say(` até o turno de ${name}`, ` until ${name}'s turn`);
  }
  function describe(id: string) {
    const own = state.conditions.find(({ name }) => name === id);
    return own ? conditionText(own, lang) : describeEntry(id, lang);
  }
  if (effects.length + modifiers.length + temporaryPv + pe === 0) return null;
  return (
    <ul class="chips">
      {temporaryPv > 0 && (
        <li class="chip good">
          {say(`+${counted(temporaryPv, "PV temporário", "PV temporários")}`, `+${temporaryPv} temporary PV`)}
        </li>
      )}
      {pe > 0 && <li class="chip">{pe} PE</li>}
      {effects.map((effect, index) => (
        <li key={`effect ${index}`} class="chip warn" title={describe(effect.id)}>
          {nameOfEffect(effect, lang) + until(effect)}
        </li>
      ))}
      {modifiers.map(({ on, amount, ...ending }, index) => (
        <li key={`modifier ${index}`} class={amount < 0 ? "chip bad" : "chip good"}>
          {on + signed(amount) + until(ending)}
        </li>
      ))}
    </ul>
  );
}

function Traits({ traits }: { traits: NonNullable<CharacterState["traits"]> }) {
  const { listedPowers = [] } = useTableSession().state;
  return (
    <ul class="chips">
      {traits.map(({ text, id = "", automated }, index) => {
        const isManual = !automated && !listedPowers.some((name) => listsPower(text, name));
        return (
          <li key={index} class={isManual ? "chip manual" : "chip"} title={describeEntry(id, lang)}>
            {text}
            {isManual && <small> · {say("por conta da mesa", "left to the table")}</small>}
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  who: CharacterState;
  /** The table is waiting for this character's turn or roll. */
  active?: boolean;
  withTraits?: boolean;
  children?: ComponentChildren;
}

export function CharacterCard({ who, active, withTraits, children }: Props) {
  const { name, fallen, pv, pm, maxPv = 0, maxPm = 0, traits = [] } = who;
  return (
    <article class={`card ${active ? "active" : ""} ${fallen ? "fallen" : ""}`} aria-label={name}>
      <div class="card-head">
        <Avatar name={name} />
        <div>
          <h3>{name}</h3>
          {who.stats ? (
            <p class="stats">
              {stats.map((stat) => (
                <span key={stat}>
                  {stat}
                  <b>{who.stats?.[stat]}</b>{" "}
                </span>
              ))}
            </p>
          ) : (
            <Paragraph look="hint" pt="ficha com o mestre" en="the GM has the sheet" />
          )}
        </div>
        {children}
      </div>
      {pv !== undefined && <Bar pool="pv" value={pv} max={maxPv} />}
      {pm !== undefined && <Bar pool="pm" value={pm} max={maxPm} />}
      <ScaleAndDamage who={who} />
      <Conditions who={who} />
      {withTraits && traits.length > 0 && <Traits traits={traits} />}
      {fallen && <span class="fallen-label">{say("Fora de combate", "Out")}</span>}
    </article>
  );
}
