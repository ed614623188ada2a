import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { CloseButton } from "./button.tsx";
import { say } from "./words.tsx";

export const NoticeContext = createContext<{ text?: string; dismiss(): void }>({ dismiss() {} });

/** Shows the last command's refusal or warnings. A dialog renders its own copy, because it covers the page. */
export function Notice() {
  const { text, dismiss } = useContext(NoticeContext);
  if (!text) return null;
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      <CloseButton label={say("Dispensar aviso", "Dismiss")} onPress={dismiss} />
    </div>
  );
}
