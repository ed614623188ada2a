import type { Command } from "@sumula/library";
import type { Call } from "../call.ts";

export interface Choice<T> {
  /** It must be JSON, and differ from the question's other values. */
  value: T;
  label: string;
  description?: string;
}

interface Question<T> {
  /** Tells it from the dialog's other questions. */
  key: string;
  label: string;
  choices: Choice<T>[];
  several?: boolean;
  /** The answer until another is given. If it is the only choice, no menu is shown. */
  usual?: T;
}

/** Adds a question to the dialog, and gives the answers that it has so far. */
export type Ask = <T>(question: Question<T>) => T[];

export interface Proposal {
  /** Markdown, shown above the menus. */
  lines: string[];
  /** It is absent until enough has been answered. */
  command?: Command;
  /** It needs no confirming if it has no menu, or only one, whose single choice completes it. */
  isQuick?: boolean;
}

/**
 * Builds a command from the answers to its questions. It is run again after each answer, so a question may depend on
 * earlier ones. `subject` comes from the button that opened it. It gives nothing if the game has moved on since.
 */
export type Dialog = (call: Call, ask: Ask, subject: string[]) => Promise<Proposal | undefined>;

export const numbered = (values: number[] = []): Choice<number>[] =>
  values.map((value) => ({ value, label: String(value) }));

export const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
