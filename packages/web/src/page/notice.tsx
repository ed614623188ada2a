import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { useWords } from "./preferences.ts";

export const NoticeContext = createContext<{ text?: string; dismiss(): void }>({ dismiss() {} });

/** Why the last command was refused. A dialog has its own board, since it covers the page's. */
export function NoticeBoard() {
  const { say } = useWords();
  const { text, dismiss } = useContext(NoticeContext);
  if (!text) return null;
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      <button type="button" class="round" aria-label={say("Dispensar aviso", "Dismiss")} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
