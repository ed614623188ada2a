import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button, CloseButton } from "./button.tsx";
import { say } from "./words.tsx";

export interface NoticeContent {
  text: string;
  /** A warning is about a command that was accepted, so it outlasts the dialog that sent it. */
  isWarning?: boolean;
  /** The commit at which it was true. */
  head: number;
  /** A notice that holds the viewer's input stays until they use it, dismiss it or send something else. */
  action?: { label: string; run(): unknown };
}

interface Notices {
  notice?: NoticeContent;
  dismiss(notice: NoticeContent): void;
}

export const NoticeContext = createContext<Notices>({ dismiss() {} });

const readingTimeMs = 5000;

/** Holds one notice, which goes once it has been up long enough to be read and the table has moved on. */
export function useNotices(head: number): Notices & { show(notice?: NoticeContent): void } {
  const [notice, show] = useState<NoticeContent>();
  const [read, setRead] = useState<NoticeContent>();
  useEffect(() => {
    const timer = setTimeout(() => setRead(notice), readingTimeMs);
    return () => clearTimeout(timer);
  }, [notice]);
  const isOver = notice && notice === read && notice.head !== head && !notice.action;
  return {
    notice: isOver ? undefined : notice,
    show,
    dismiss: (old) => show((now) => (now === old ? undefined : now)),
  };
}

/**
 * Shows the last command's refusal or warnings. A dialog renders its own copy, because it covers the page.
 * A refusal goes with the dialog or the screen that showed it.
 */
export function Notice() {
  const { notice, dismiss } = useContext(NoticeContext);
  const refusal = useRef<NoticeContent | undefined>(undefined);
  refusal.current = notice?.isWarning || notice?.action ? undefined : notice;
  useEffect(() => () => refusal.current && dismiss(refusal.current), []);
  if (!notice) return null;
  return (
    <div class="notice" role="alert">
      <div class="stack">
        <p>{notice.text}</p>
        {notice.action && <Button onPress={notice.action.run}>{notice.action.label}</Button>}
      </div>
      <CloseButton label={say("Dispensar aviso", "Dismiss")} onPress={() => dismiss(notice)} />
    </div>
  );
}
