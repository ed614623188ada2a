import { say } from "../ui/words.tsx";

/** Each face lists the cells of a 3×3 grid that have a pip. */
const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Without `face`, it draws a secret die. */
export function Die({ face, decorative }: { face?: number; decorative?: boolean }) {
  const label = face ? say(`dado ${face}`, `die ${face}`) : say("dado secreto", "secret die");
  return (
    <svg
      class={`die face-${face ?? "secret"}`}
      viewBox="0 0 36 36"
      role="img"
      aria-label={label}
      aria-hidden={decorative}
    >
      <rect x="1.500" y="1.500" width="33" height="33" rx="8" />
      {pips[(face ?? 0) - 1]?.map((cell) => (
        <circle key={cell} cx={10 + (cell % 3) * 8} cy={10 + Math.floor(cell / 3) * 8} r={face === 1 ? 5.5 : 3.2} />
      ))}
      {!face && (
        <text x="18" y="27">
          ?
        </text>
      )}
    </svg>
  );
}

export const Dice = ({ faces }: { faces: (number | undefined)[] }) =>
  faces.map((face, index) => <Die key={index} face={face} />);
