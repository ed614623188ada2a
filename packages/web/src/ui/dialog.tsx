import dialogPolyfill from "dialog-polyfill/dist/dialog-polyfill.esm.js";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BusyContext, CloseButton, doubleTapMs } from "./button.tsx";
import { Notice } from "./notice.tsx";
import { say } from "./words.tsx";

const markOpenDialog = () => document.body.classList.toggle("has-dialog", document.querySelector("dialog") !== null);

export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  const busy = useContext(BusyContext);
  const [justOpened, setJustOpened] = useState(true);
  useEffect(() => void setTimeout(setJustOpened, doubleTapMs, false), []);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    if (element.current) dialogPolyfill.registerDialog(element.current);
    element.current?.showModal();
    markOpenDialog();
    return () =>
      void setTimeout(() => {
        markOpenDialog();
        if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      });
  }, []);
  return (
    <dialog ref={element} aria-labelledby={id} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <CloseButton label={say("Fechar", "Close")} onPress={onClose} />
      </div>
      <BusyContext.Provider value={busy || justOpened}>
        <div class="dialog-body stack">{children}</div>
      </BusyContext.Provider>
      <Notice />
    </dialog>
  );
}
