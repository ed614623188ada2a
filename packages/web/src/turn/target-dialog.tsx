import type { Choice, OddsBody } from "@sumula/api";
import { type Command, type DamageType, type Id, sum } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { describeEntry, nameOfSource } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Avatar } from "../characters/avatar.tsx";
import { characterWithId, runningEncounter } from "../table-session/state-queries.ts";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { SegmentedControl, Toggle, toggled } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";
import { combinableTraits, costOf, labelOf, withTargets } from "./choices.ts";
import { DamageTypeField } from "./damage-type.tsx";
import { OddsSummary } from "./odds-summary.tsx";
import { evenShares, isSplit, reshared } from "./pm-shares.ts";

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

interface Props {
  who: CharacterState;
  choice: Choice;
  all: Choice[];
  onClose(): void;
  onDone(): void;
}

/** Asks for the targets of a choice, and for its PM, extra traits and damage type where they apply. */
export function TargetDialog({ who, choice, all, onClose, onDone }: Props) {
  const { state, roll } = useTableSession();
  const [pm, setPm] = useState<number>();
  const [also, setAlso] = useState<string[]>([]);
  const [picked, setPicked] = useState<Id[]>([]);
  const [damageType, setDamageType] = useState<DamageType>();
  const [uneven, setUneven] = useState<number[]>();
  const { command, entry, several, targets = [] } = choice;
  const shares = isSplit(choice) && picked.length > 1 ? (uneven ?? evenShares(pm ?? 1, picked.length)) : undefined;
  const shareOf = (id?: Id) => shares?.[picked.indexOf(id ?? "")];
  const commandFor = (ids: Id[]) =>
    withTargets(command, {
      targets: ids,
      pm: shareOf(ids[0]) ?? pm,
      also: also.map((trait) => ({ trait })),
      damageType,
      shares: ids.length > 1 ? shares : undefined,
    });
  const declare = async (ids: Id[]) => (await roll(commandFor(ids))) && onDone();
  const spend = (amount: number, options?: number[]) => {
    setPm(amount);
    setUneven(options);
  };
  const choose = (ids: Id[]) => {
    setPicked(ids);
    setUneven(undefined);
  };
  const pick = (id: Id) => choose(command.type === "Attack" ? [...picked, id] : toggled(picked, id));
  const ownSide = runningEncounter(state)?.sides.find((side) => side.includes(who.name));
  const candidates = targets.flatMap((id) => characterWithId(state, id) ?? []);
  return (
    <Dialog title={`${labelOf(choice).title}: ${say("em quem?", "at whom?")}`} onClose={onClose}>
      {entry && (
        <p class="hint">
          <b>{costOf(choice)}</b> {describeEntry(entry, lang)}
        </p>
      )}
      {choice.pm && (
        <SegmentedControl
          label={say("PM gastos", "PM spent")}
          value={shares ? sum(shares) : (pm ?? choice.cost?.pm)}
          onChange={(amount = 1) => spend(amount)}
          options={choice.pm.map((it) => [it, String(it)])}
        />
      )}
      {combinableTraits(choice, all).map((trait) => (
        <Toggle
          key={trait}
          label={`+ ${nameOfSource(trait, lang)}`}
          value={also.includes(trait)}
          onChange={() => setAlso(toggled(also, trait))}
        />
      ))}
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
      {several && (
        <p class="hint">
          {command.type === "Attack"
            ? say("Toque no alvo uma vez para cada golpe, e confirme.", "Tap a target once for each blow, and confirm.")
            : say("Marque um ou mais alvos, e confirme.", "Pick one or more targets, and confirm.")}
        </p>
      )}
      {candidates.map(({ id, name, pv, maxPv }, index) => {
        const times = picked.filter((one) => one === id).length;
        const friend = ownSide?.includes(name);
        // The likeliest target comes first: a foe for a blow, a friend for a cure.
        const likely = friend === ownSide?.includes(candidates[0]?.name ?? "");
        return (
          <Button
            key={id}
            look={likely ? "target-choice" : "target-choice unlikely"}
            pressed={several && times > 0}
            onPress={() => (several ? pick(id) : declare([id]))}
          >
            <Avatar name={name} />
            <span>
              <b>{name}</b>{" "}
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
          onChange={(options) => spend(sum(options), options)}
        />
      )}
      {several && (
        <div class="row">
          <Button look="button main" disabled={picked.length === 0} onPress={() => declare(picked)}>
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
