import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { Paragraph, say } from "../ui/words.tsx";

/** Revealing the secret seed exposes past secret rolls for good, so that button asks for confirmation. */
export function SeedReveals() {
  const { send } = useTableSession();
  return (
    <>
      <Button onPress={() => send({ type: "RevealSeed", stream: "open" })}>
        {say("Revelar a semente dos dados abertos", "Reveal the seed of the open dice")}
      </Button>
      <ConfirmButton
        icon="shield"
        label={say("Revelar a dos dados secretos…", "Reveal that of the secret dice…")}
        title={say("Abrir o escudo?", "Open the screen?")}
        yes={say("Revelar a semente", "Reveal the seed")}
        no={say("Manter em segredo", "Keep it secret")}
        onConfirm={() => send({ type: "RevealSeed", stream: "secret" })}
      >
        <Paragraph
          look="warning"
          pt="Com esta semente, qualquer um pode calcular os dados que o programa já rolou atrás do escudo. Não dá para desfazer."
          en="With this seed, anybody can work out the dice that the program has rolled behind the screen. It cannot be undone."
        />
        <Paragraph
          pt="As suas fichas, os totais e os dados de verdade não são publicados, mas as faces dão pistas sobre as fichas. As próximas rolagens usam outra semente e continuam secretas."
          en="Your sheets, the totals and table dice are not published, but the faces give clues to the sheets. Later rolls use another seed and stay secret."
        />
      </ConfirmButton>
    </>
  );
}
