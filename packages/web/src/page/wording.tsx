import type { Line } from "@sumula/wording";
import { Die } from "../dice/die.tsx";

/** Keeps "H 3" together, and a total with its equals sign. */
const unbroken = (text: string): string => text.replace(/(?<=(?:^| )(?:F|H|R|A|PdF)) (?=\d)|(?<= =) $/g, "\u00a0");

/** A worded line. Its segments become text nodes, never markup. */
export const Wording = ({ line }: { line: Line }) => (
  <>
    {line.map(({ text, tone }, index) => {
      if (tone === "die") return <Die key={index} face={Number(text)} />;
      return tone ? (
        <span key={index} class={`tone-${tone}`}>
          {text}
        </span>
      ) : (
        unbroken(text)
      );
    })}
  </>
);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
