import type { Id } from "@sumula/domain";
import { characterWithId } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { lang, say } from "../ui/words.tsx";

/** Names those who have yet to attack before an attack or the next round. Whoever commands them all may pass for them. */
export function Waiting({ ids, until }: { ids: Id[]; until: "attack" | "round" }) {
  const { state, me, sendEach } = useTableSession();
  const awaited = ids.flatMap((id) => characterWithId(state, id) ?? []);
  const names = new Intl.ListFormat(lang).format(awaited.map(({ name }) => name));
  return (
    <>
      <p class="hint" role="status">
        {until === "attack"
          ? say(`Antes é a vez de ${names}.`, `Waiting for ${names} to attack or pass.`)
          : say(`A próxima rodada espera por ${names}.`, `The next round waits for ${names}.`)}
      </p>
      {awaited.every((who) => controls(me, who)) && (
        <Button icon="pass" onPress={() => sendEach(ids.map((character) => ({ type: "Pass", character })))}>
          {until === "attack"
            ? say(`Passar por ${names}`, `Pass for ${names}`)
            : say("Passar por todos", "Pass for all")}
        </Button>
      )}
    </>
  );
}
