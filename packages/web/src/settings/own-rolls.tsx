import { keptNonces, maxKeptNonces } from "../receipt/kept-nonces.ts";
import { SaveNoncesButton } from "../receipt/save-nonces.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { Paragraph } from "../ui/words.tsx";

/** Says what became of the nonces that this device sent, and offers them as a file. */
export function OwnRolls() {
  const nonces = keptNonces(useTableSession().adventure);
  const [used, unused, unchecked] = ["used", "unused", undefined].map(
    (wanted) => nonces.filter(({ verdict }) => verdict === wanted).length,
  );
  return (
    <>
      <Paragraph
        pt={`Rolagens com o nonce deste aparelho, no lugar certo: ${used}. Nonces enviados e não usados: ${unused}. Por conferir: ${unchecked}.`}
        en={`Rolls with this device's nonce, in the right place: ${used}. Nonces sent and not used: ${unused}. Not yet checked: ${unchecked}.`}
      />
      <Paragraph
        look="hint"
        pt={`Um nonce fica sem uso quando alguém joga antes de você; se forem muitos, o servidor pode estar recusando dados de que não gosta. As faces só são conferidas por sumula verify --nonces, depois de revelada a semente. Este navegador guarda os últimos ${maxKeptNonces} nonces.`}
        en={`A nonce goes unused when somebody plays before you; if many do, the server may be refusing dice that it dislikes. Faces are checked only by sumula verify --nonces, once the seed is revealed. This browser keeps the last ${maxKeptNonces} nonces.`}
      />
      <SaveNoncesButton />
    </>
  );
}
