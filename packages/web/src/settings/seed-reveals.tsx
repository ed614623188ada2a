import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Paragraph, say } from "../ui/words.tsx";

/** Revealing the secret seed exposes past secret rolls for good, so that button asks for confirmation. */
export function SeedReveals() {
  const { send } = useTableSession();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <Button onPress={() => send({ type: "RevealSeed", stream: "open" })}>
        {say("Revelar a semente dos dados abertos", "Reveal the seed of the open dice")}
      </Button>
      <Button icon="shield" onPress={() => setAsking(true)}>
        {say("Revelar a dos dados secretos…", "Reveal that of the secret dice…")}
      </Button>
      {asking && (
        <Dialog title={say("Abrir o escudo?", "Open the screen?")} onClose={close}>
          <Paragraph
            look="warning"
            pt="Com esta semente, qualquer um pode calcular os dados que o programa já rolou atrás do escudo. Não dá para desfazer."
            en="With this seed, anybody can work out the dice that the program has rolled behind the screen. It cannot be undone."
          />
          <Paragraph
            pt="As suas fichas, os totais e os dados de verdade não são publicados, mas as faces dão pistas sobre as fichas. As próximas rolagens usam outra semente e continuam secretas."
            en="Your sheets, the totals and table dice are not published, but the faces give clues to the sheets. Later rolls use another seed and stay secret."
          />
          <div class="row">
            <Button onPress={close}>{say("Manter em segredo", "Keep it secret")}</Button>
            <Button
              look="button danger"
              onPress={async () => (await send({ type: "RevealSeed", stream: "secret" })) && close()}
            >
              {say("Revelar a semente", "Reveal the seed")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
