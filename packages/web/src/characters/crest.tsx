const shield = "M4 6Q24 -1 44 6V26Q44 43 24 52Q4 43 4 26Z";

const patterns = [
  "M4 6Q14 2.500 24 2.500V52Q4 43 4 26Z",
  "M4 6L13 3.600L43 33Q41 39 37 43L4 12Z",
  "M4 19H44V26Q44 30 43 33H5Q4 30 4 26Z",
  "M11 4L19 2.700V49.500L11 43ZM29 2.700L37 4V43L29 49.500Z",
  "M4 6L24 22L44 6V19L24 35L4 19Z",
  "M24 2.500Q34 2.500 44 6V26H4Q4 43 24 52Z",
];

const kits = 8;

const hashOf = (name: string) => [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7);

/** The class that gives a character's colours. They come from the name, so every screen agrees. */
export const kitOf = (name: string): string => `kit-${hashOf(name) % kits}`;

/** A club crest for a character: its initial, and the number of a copy. */
export function Crest({ name }: { name: string }) {
  const initials = ([...name.trim()][0] ?? "") + (/ (\d{1,2})$/.exec(name)?.[1] ?? "");
  return (
    <svg class={`crest ${kitOf(name)}`} viewBox="0 0 48 55" aria-hidden="true">
      <path class="crest-field" d={shield} />
      <path class="crest-pattern" d={patterns[Math.floor(hashOf(name) / kits) % patterns.length]} />
      <path class="crest-edge" d={shield} />
      <text x="23" y="35">
        {initials.toUpperCase()}
      </text>
    </svg>
  );
}
