import { useState } from "preact/hooks";
import { encode } from "uqr";
import { Select } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";

function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules.join("")} />
    </svg>
  );
}

const isLocal = (url: string) => /^(localhost|127\.|\[::1\])/.test(new URL(url).host);

export function LinkCard({ name, urls }: { name: string; urls: string[] }) {
  const [url = "", setUrl] = useState(urls[0]);
  return (
    <div class="link-card">
      <QrCode text={url} label={say(`Código QR do link de ${name}`, `QR code of the link for ${name}`)} />
      <div class="stack">
        <h3>{name}</h3>
        {urls.length > 1 && (
          <Select
            label={say("Endereço", "Address")}
            value={url}
            onChange={setUrl}
            options={urls.map((it) => [it, new URL(it).host])}
          />
        )}
        <input
          type="text"
          readOnly
          aria-label={say(`Link de ${name}`, `Link for ${name}`)}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class="hint">
          {isLocal(url)
            ? say(
                "Este link só abre neste computador. Para os celulares, rode sumula serve com --host 0.0.0.0.",
                "This link opens on this computer alone. For phones, run sumula serve with --host 0.0.0.0.",
              )
            : say(
                "Aponte a câmera de um celular que esteja na mesma rede.",
                "Point the camera of a phone that is on the same network.",
              )}
        </p>
      </div>
    </div>
  );
}
