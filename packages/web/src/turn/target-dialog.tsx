import type { Choice, OddsBody } from "@sumula/api";
import { type Command, type DamageType, type Id, overridden, sum, takesOverrides } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Avatar } from "../characters/avatar.tsx";
import { headlineOf } from "../encounter/headline.ts";
import { useAbout } from "../packs/entries.tsx";
import { EntryNote } from "../packs/entry-chip.tsx";
import { offerIn, withoutOffer } from "../table-session/override-offer.ts";
import { characterWithId, runningEncounter } from "../table-session/state-queries.ts";
import { bodyOf, useCurrentPreview, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { SegmentedControl, Toggle, toggled } from "../ui/fields.tsx";
import { refusalText } from "../ui/refusal-text.ts";
import { say } from "../ui/words.tsx";
import {
  combinableTraits,
  costOf,
  keyOf,
  labelOf,
  nameOf,
  overridesOf,
  type Spending,
  usesOf,
  withTargets,
} from "./choices.ts";
import { DamageTypeField } from "./damage-type.tsx";
import { OddsSummary } from "./odds-summary.tsx";
import { OverrideFields, useOverrides } from "./override-fields.tsx";
import { evenShares, reshared } from "./pm-shares.ts";

/** The odds of each target take a request, so only the first targets show them. */
const maxTargetsWithOdds = 8;

const OddsOf = ({ command }: { command: Command }) => (
  <OddsSummary odds={bodyOf(useQuery<OddsBody>("/odds", { command }))?.odds} />
);

function Shares(props: { names: string[]; shares: number[]; amounts: number[]; onChange(shares: number[]): void }) {
  const { names, shares, amounts, onChange } = props;
  const most = Math.max(...amounts);
  const options = amounts.filter((pm) => pm + names.length - 1 <= most).map((pm) => [pm, String(pm)] as const);
  if (options.length < 2) return null;
  return (
    <div class="row">
      {names.map((name, index) => (
        <SegmentedControl
          key={name}
          label={say(`PM em ${name}`, `PM at ${name}`)}
          value={shares[index] ?? 1}
          onChange={(share) => onChange(reshared(shares, index, share, most))}
          options={options}
        />
      ))}
    </div>
  );
}

/** Asks for the level and the PM of a choice, where it has more than one. */
function SpendingFields(props: { choice: Choice; value: Spending; prefix?: string; onChange(value: Spending): void }) {
  const { choice, value, prefix = "", onChange } = props;
  const field = (key: keyof Spending, label: string, amounts: number[], usual: number | undefined) => (
    <SegmentedControl
      label={prefix + label}
      value={value[key] ?? usual}
      onChange={(amount) => onChange({ ...value, [key]: amount })}
      options={amounts.map((it) => [it, String(it)])}
    />
  );
  return (
    <>
      {choice.levels && field("level", say("Nível", "Level"), choice.levels, choice.levels.at(-1))}
      {choice.pm && field("pm", say("PM no efeito", "PM in the effect"), choice.pm, choice.pm[0])}
    </>
  );
}

/** Shows what the engine would charge for a command, or why it would refuse it. */
function CostOf({ command, onOverride }: { command: Command; onOverride(flag: "extra" | "free"): void }) {
  const { state } = useTableSession();
  const reply = useCurrentPreview(command);
  const refusal = state.due
    ? `${say("Espere", "Wait")}: ${headlineOf(state)}.`
    : reply?.ok === false && reply.problem && refusalText(withoutOffer(reply.problem));
  const offer = reply?.ok === false && offerIn(reply.problem);
  const cost = reply?.ok ? costOf(reply.body) || say("nenhum", "none") : "…";
  return (
    <p class={refusal ? "total-cost warning" : "total-cost"} role="status">
      {refusal || `${say("Custo", "Cost")}: ${cost}`}{" "}
      {offer && (
        <Button look="button small" onPress={() => onOverride(offer.flag)}>
          {offer.label}
        </Button>
      )}
    </p>
  );
}

interface Props {
  who: CharacterState;
  choice: Choice;
  all: Choice[];
  /** The choices as they are when nothing is paid, with all their levels and amounts of PM. */
  free: Choice[];
  /** It keeps what was chosen, but does not cover the page. */
  hidden?: boolean;
  onClose(): void;
  onDone(): void;
}

/** Asks for the targets of a choice, and for its level, PM, extra traits and damage type where they apply. */
export function TargetDialog({ who, choice: offered, all: allOffered, free, hidden, onClose, onDone }: Props) {
  const { state, isGm, roll } = useTableSession();
  const decision = useOverrides();
  const about = useAbout();
  const [spending, setSpending] = useState<Spending>({});
  const [added, setAdded] = useState<Record<string, Spending | undefined>>({});
  const [picked, setPicked] = useState<Id[]>([]);
  const [damageType, setDamageType] = useState<DamageType>();
  const [uneven, setUneven] = useState<number[]>();
  if (hidden) return null;
  const isFree = decision.overrides.free || overridesOf(offered).free;
  const all = isFree && free.length > 0 ? free : allOffered.filter((it) => !overridesOf(it).free);
  const choice = all.find((it) => keyOf(it) === keyOf(offered)) ?? offered;
  const { entry, several, targets = [] } = choice;
  const command = overridden(choice.command, decision.overrides);
  const combinable = combinableTraits(choice, all);
  const shares =
    choice.split && picked.length > 1 ? (uneven ?? evenShares(spending.pm ?? 1, picked.length)) : undefined;
  const shareOf = (id?: Id) => shares?.[picked.indexOf(id ?? "")];
  const commandFor = (ids: Id[]) =>
    withTargets(command, {
      targets: ids,
      spending: shareOf(ids[0]) ? { pm: shareOf(ids[0]) } : spending,
      also: combinable.flatMap((other) => (added[keyOf(other)] ? usesOf(other.command, added[keyOf(other)]) : [])),
      damageType,
      shares: ids.length > 1 ? shares : undefined,
    });
  const declare = (ids: Id[]) => roll(commandFor(ids), onDone);
  const spend = (chosen: Spending, options?: number[]) => {
    setSpending(chosen);
    setUneven(options);
  };
  const choose = (ids: Id[]) => {
    setPicked(ids);
    setUneven(undefined);
  };
  const takesBlows = several && command.type === "Attack";
  const pick = (id: Id) => choose(takesBlows ? [...picked, id] : toggled(picked, id));
  const ownSide = runningEncounter(state)?.sides.find((side) => side.includes(who.name));
  // Somebody who was picked and is no longer a target stays listed, so that the refusal makes sense.
  const candidates = [...new Set([...targets, ...picked])].flatMap((id) => characterWithId(state, id) ?? []);
  const usualTargets = command.type === "Attack" ? command.targets : targets.slice(0, 1);
  const cost = (
    <CostOf
      command={commandFor(picked.length > 0 ? picked : usualTargets)}
      onOverride={(flag) => decision.change({ [flag]: true })}
    />
  );
  return (
    <Dialog title={`${labelOf(choice).title}: ${say("em quem?", "at whom?")}`} onClose={onClose}>
      {entry && <EntryNote id={entry} />}
      <SpendingFields choice={choice} value={shares ? { pm: sum(shares) } : spending} onChange={spend} />
      {combinable.map((other) => {
        const key = keyOf(other);
        const value = added[key];
        const change = (next?: Spending) => setAdded({ ...added, [key]: next });
        return (
          <Fragment key={key}>
            <Toggle
              label={`+ ${nameOf(other)}`}
              hint={other.group && about(other.entry)}
              value={!!value}
              onChange={(on) => change(on ? {} : undefined)}
            />
            {value && <SpendingFields choice={other} value={value} prefix={`${nameOf(other)}: `} onChange={change} />}
          </Fragment>
        );
      })}
      {!several && (entry || state.due || Object.values(added).some(Boolean)) && cost}
      {command.type === "Attack" && (
        <div class="inline">
          <DamageTypeField
            usual={
              say("o da ficha", "the sheet's") + (who.damage?.[command.stat] ? ` (${who.damage[command.stat]})` : "")
            }
            value={damageType}
            onChange={setDamageType}
          />
          {damageType && (
            <p class="hint" role="status">
              {say(
                `Um tipo que não está na ficha custa ${command.stat}−1, salvo com Adaptador.`,
                `A type that is not on the sheet takes ${command.stat}−1, except with Adaptor.`,
              )}
            </p>
          )}
        </div>
      )}
      {isGm && takesOverrides(command) && <OverrideFields {...decision} given={overridesOf(offered)} />}
      {several && (
        <p class="hint">
          {command.type === "Attack"
            ? say("Toque no alvo uma vez para cada golpe, e confirme.", "Tap a target once for each blow, and confirm.")
            : say("Marque um ou mais alvos, e confirme.", "Pick one or more targets, and confirm.")}
        </p>
      )}
      {candidates.map(({ id, name, pv, maxPv, fallen }, index) => {
        const times = picked.filter((one) => one === id).length;
        const friend = ownSide?.includes(name);
        // The likeliest target comes first: a foe for a blow, a friend for a cure.
        const likely = friend === ownSide?.includes(candidates[0]?.name ?? "");
        return (
          <Button
            key={id}
            look={likely && !fallen ? "target-choice" : "target-choice unlikely"}
            repeats={takesBlows}
            disabled={decision.isUnread}
            pressed={several && times > 0}
            onPress={() => (several ? pick(id) : declare([id]))}
          >
            <Avatar name={name} />
            <span>
              <b>{name}</b> {fallen && <span class="chip bad">{say("fora de combate", "out")}</span>}{" "}
              <small>
                {[friend && say("do seu lado", "on your side"), pv !== undefined && `${pv}/${maxPv} PV`]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
              {likely && index < maxTargetsWithOdds && <OddsOf command={commandFor([id])} />}
            </span>
            {times > 0 && <em>{shares ? `${shareOf(id)} PM` : `×${times}`}</em>}
          </Button>
        );
      })}
      {shares && choice.pm && (
        <Shares
          names={picked.map((id) => characterWithId(state, id)?.name ?? "")}
          shares={shares}
          amounts={choice.pm}
          onChange={(options) => spend({ pm: sum(options) }, options)}
        />
      )}
      {several && (
        <div class="row confirm-targets">
          {cost}
          <Button
            look="button main"
            disabled={picked.length === 0 || decision.isUnread}
            onPress={() => declare(picked)}
          >
            {say("Confirmar alvos", "Confirm targets")}
          </Button>
          <Button disabled={picked.length === 0} onPress={() => choose([])}>
            {say("Limpar", "Clear")}
          </Button>
          {picked.length > 0 && <OddsOf command={commandFor(picked)} />}
        </div>
      )}
    </Dialog>
  );
}
