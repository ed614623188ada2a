import { type Command, type DamageType, type Id, sum } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import { describeEntry, nameOfSource } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Crest } from "../characters/crest.tsx";
import { Button } from "../page/button.tsx";
import { Dialog } from "../page/dialog.tsx";
import { Strip, Toggle, toggled } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import type { Choice, OddsBody } from "../seat/contract.ts";
import { bodyOf, useReading, useSeat } from "../seat/seat.ts";
import { Chances } from "./chances.tsx";
import { aimed, companionsOf, faceOf, priceOf } from "./choices.ts";
import { DamageTypeField } from "./damage-type.tsx";
import { evenShares, isSplit, reshared } from "./shares.ts";

/** In a crowd, only the first targets get their odds worked out. */
const mostOdds = 8;

function OddsOf({ command }: { command: Command }) {
  return <Chances odds={bodyOf(useReading<OddsBody>("/odds", { command }))?.odds} />;
}

function Shares(props: { names: string[]; shares: number[]; amounts: number[]; onChange(shares: number[]): void }) {
  const { say } = useWords();
  const { names, shares, amounts, onChange } = props;
  const most = Math.max(...amounts);
  const among = amounts.filter((pm) => pm + names.length - 1 <= most).map((pm) => [pm, String(pm)] as const);
  if (among.length < 2) return null;
  return (
    <div class="row">
      {names.map((name, index) => (
        <Strip
          key={name}
          label={say(`PM em ${name}`, `PM at ${name}`)}
          value={shares[index] ?? 1}
          onChange={(share) => onChange(reshared(shares, index, share, most))}
          among={among}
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

/** The second tap of an attack: whom it is for. */
export function AimDialog({ who, choice, all, onClose, onDone }: Props) {
  const { lang, say } = useWords();
  const { state, roll } = useSeat();
  const [pm, setPm] = useState<number>();
  const [also, setAlso] = useState<string[]>([]);
  const [picked, setPicked] = useState<Id[]>([]);
  const [damageType, setDamageType] = useState<DamageType>();
  const [uneven, setUneven] = useState<number[]>();
  const { command, entry, several, targets = [] } = choice;
  const shares = isSplit(choice) && picked.length > 1 ? (uneven ?? evenShares(pm ?? 1, picked.length)) : undefined;
  const shareOf = (id?: Id) => shares?.[picked.indexOf(id ?? "")];
  const at = (ids: Id[]) =>
    aimed(command, {
      targets: ids,
      pm: shareOf(ids[0]) ?? pm,
      also: also.map((trait) => ({ trait })),
      damageType,
      shares: ids.length > 1 ? shares : undefined,
    });
  const fire = async (ids: Id[]) => (await roll(at(ids))) && onDone();
  const spend = (amount: number, among?: number[]) => {
    setPm(amount);
    setUneven(among);
  };
  const choose = (ids: Id[]) => {
    setPicked(ids);
    setUneven(undefined);
  };
  const pick = (id: Id) => choose(command.type === "Attack" ? [...picked, id] : toggled(picked, id));
  const own =
    state.encounter?.over === false ? state.encounter.sides.find((side) => side.includes(who.name)) : undefined;
  const cast = targets.flatMap((id) => state.characters.find((one) => one.id === id) ?? []);
  return (
    <Dialog
      title={say(`${faceOf(choice, lang).title}: em quem?`, `${faceOf(choice, lang).title}: at whom?`)}
      onClose={onClose}
    >
      {entry && (
        <p class="hint">
          <b>{priceOf(choice)}</b> {describeEntry(entry, lang)}
        </p>
      )}
      {choice.pm && (
        <Strip
          label={say("PM gastos", "PM spent")}
          value={shares ? sum(shares) : (pm ?? choice.cost?.pm)}
          onChange={(amount = 1) => spend(amount)}
          among={choice.pm.map((it) => [it, String(it)])}
        />
      )}
      {companionsOf(choice, all).map((trait) => (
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
              who.damage?.[command.stat]
                ? say(`o da ficha (${who.damage[command.stat]})`, `the sheet's (${who.damage[command.stat]})`)
                : say("o da ficha", "the sheet's")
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
      {cast.map(({ id, name, pv, maxPv }, index) => {
        const times = picked.filter((one) => one === id).length;
        const friend = own?.includes(name);
        // The likeliest target comes first: a foe for a blow, a friend for a cure.
        const likely = friend === own?.includes(cast[0]?.name ?? "");
        return (
          <Button
            key={id}
            look={likely ? "target-choice" : "target-choice unlikely"}
            pressed={several && times > 0}
            onPress={() => (several ? pick(id) : fire([id]))}
          >
            <Crest name={name} />
            <span>
              <b>{name}</b>{" "}
              <small>
                {[friend && say("do seu lado", "on your side"), pv !== undefined && `${pv}/${maxPv} PV`]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
              {likely && index < mostOdds && <OddsOf command={at([id])} />}
            </span>
            {times > 0 && <em>{shares ? `${shareOf(id)} PM` : `×${times}`}</em>}
          </Button>
        );
      })}
      {shares && choice.pm && (
        <Shares
          names={picked.map((id) => cast.find((one) => one.id === id)?.name ?? "")}
          shares={shares}
          amounts={choice.pm}
          onChange={(among) => spend(sum(among), among)}
        />
      )}
      {several && (
        <div class="row">
          <Button look="button main" disabled={picked.length === 0} onPress={() => fire(picked)}>
            {say("Confirmar alvos", "Confirm targets")}
          </Button>
          <Button disabled={picked.length === 0} onPress={() => choose([])}>
            {say("Limpar", "Clear")}
          </Button>
          {picked.length > 0 && <OddsOf command={at(picked)} />}
        </div>
      )}
    </Dialog>
  );
}
