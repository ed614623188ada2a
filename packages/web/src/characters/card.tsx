import { type Ending, listsPower, stats } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { counted, grantedText, nameOfEffect, nameOfSource, signed } from "@sumula/wording";
import type { ComponentChildren } from "preact";
import { EntryChip } from "../packs/entry-chip.tsx";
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

function Conditions({
  who: { effects, items = [], modifiers = [], temporaryPv = 0, pe = 0 },
}: {
  who: CharacterState;
}) {
  const { state } = useTableSession();
  function until({ lastRound, untilTurnOf }: Ending): string {
    if (lastRound) return say(` até a rodada ${lastRound}`, ` through round ${lastRound}`);
    if (!untilTurnOf) return "";
    const name = characterWithId(state, untilTurnOf)?.name ?? "?";
    return say(` até o turno de ${name}`, ` until ${name}'s turn`);
  }
  if (effects.length + items.length + modifiers.length + temporaryPv + pe === 0) return null;
  return (
    <ul class="chips">
      {temporaryPv > 0 && (
        <li class="chip good">
          {say(`+${counted(temporaryPv, "PV temporário", "PV temporários")}`, `+${temporaryPv} temporary PV`)}
        </li>
      )}
      {pe > 0 && <li class="chip">{pe} PE</li>}
      {effects.map((effect, index) => (
        <EntryChip
          key={`effect ${index}`}
          look="warn"
          id={effect.id}
          text={nameOfEffect(effect, lang)}
          suffix={until(effect)}
        />
      ))}
      {items.map(({ id, count }) => (
        <EntryChip key={`item ${id}`} look="item" id={id} text={nameOfSource(id, lang)} suffix={` ×${count}`} />
      ))}
      {modifiers.map(({ on, amount, ...ending }, index) => (
        <li key={`modifier ${index}`} class={amount < 0 ? "chip bad" : "chip good"}>
          {on + signed(amount) + until(ending)}
        </li>
      ))}
    </ul>
  );
}

function Traits({ who: { traits = [], granted = [], spells = [] } }: { who: CharacterState }) {
  const { listedPowers = [] } = useTableSession().state;
  if (traits.length + spells.length === 0) return null;
  const isPower = (text: string) => listedPowers.some((name) => listsPower(text, name));
  return (
    <>
      <ul class="chips">
        {traits.map(({ text, id, support }, index) => (
          <EntryChip key={index} text={text} id={id} support={!id && isPower(text) ? "automated" : support} />
        ))}
        {granted.map(({ text, id, support }, index) => (
          <EntryChip
            key={`granted ${index}`}
            look="granted"
            text={grantedText({ id, text }, lang)}
            id={id}
            support={support}
          />
        ))}
      </ul>
      {spells.length > 0 && <p class="hint">{say("Magias: ", "Spells: ") + spells.join(", ")}</p>}
    </>
  );
}

function Links({ who: { link, form } }: { who: CharacterState }) {
  const { state } = useTableSession();
  const [master, shape] = [link?.master, form].map((id) => characterWithId(state, id)?.name);
  const facts = [
    master &&
      (link?.asForm
        ? say(`Forma de ${master}`, `A form of ${master}`)
        : say(`Acompanha ${master}`, `Follows ${master}`)),
    shape && say(`Na forma de ${shape}`, `In the form of ${shape}`),
  ].filter(Boolean);
  return facts.length > 0 ? <p class="hint">{facts.join(" · ")}</p> : null;
}

interface Props {
  who: CharacterState;
  /** The table is waiting for this character's turn or roll. */
  active?: boolean;
  withTraits?: boolean;
  children?: ComponentChildren;
}

export function CharacterCard({ who, active, withTraits, children }: Props) {
  const { name, fallen, pv, pm, maxPv = 0, maxPm = 0 } = who;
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
      <Links who={who} />
      <Conditions who={who} />
      {withTraits && <Traits who={who} />}
      {fallen && <span class="fallen-label">{say("Fora de combate", "Out")}</span>}
    </article>
  );
}
