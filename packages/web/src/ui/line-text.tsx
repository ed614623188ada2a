import type { Line } from "@sumula/wording";
import { Die } from "../dice/die.tsx";

/** Prevents a line break inside "H 3", and between an equals sign and its total. */
const withNoBreakSpaces = (text: string): string =>
  text.replace(/((?:^| )(?:F|H|R|A|PdF)) (?=\d)|( =) $/g, "$1$2\u00a0");

/** Segments are rendered as text nodes, so text that a user typed is never read as markup. */
export const LineText = ({ line }: { line: Line }) => (
  <>
    {line.map(({ text, tone }, index) => {
      if (tone === "die") return <Die key={index} face={Number(text)} />;
      return tone ? (
        <span key={index} class={`tone-${tone}`}>
          {text}
        </span>
      ) : (
        withNoBreakSpaces(text)
      );
    })}
  </>
);

export const LineParagraph = ({ line, look }: { line: Line; look?: string }) => (
  <p class={look}>
    <LineText line={line} />
  </p>
);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
