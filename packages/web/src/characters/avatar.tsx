const shield = "M4 6Q24 -1 44 6V26Q44 43 24 52Q4 43 4 26Z";

const patterns = [
  "M4 6Q14 2.500 24 2.500V52Q4 43 4 26Z",
  "M4 6L13 3.600L43 33Q41 39 37 43L4 12Z",
  "M4 19H44V26Q44 30 43 33H5Q4 30 4 26Z",
  "M11 4L19 2.700V49.500L11 43ZM29 2.700L37 4V43L29 49.500Z",
  "M4 6L24 22L44 6V19L24 35L4 19Z",
  "M24 2.500Q34 2.500 44 6V26H4Q4 43 24 52Z",
];

const palettes = [
  ["#e5323f", "#ffb3a8"],
  ["#2b5cf0", "#8fd3ff"],
  ["#0c9b57", "#ffd22e"],
  ["#8b3fe0", "#ff9bd8"],
  ["#f2761b", "#ffe08a"],
  ["#0a9bb0", "#c5f7ea"],
  ["#e0368c", "#ffd9ea"],
  ["#5c6b1c", "#c8e356"],
];

const hashOf = (name: string) => [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7);

/** The colours are derived from the name, so they are the same on every device. */
export function paletteOf(name: string) {
  const [primary, secondary] = palettes[hashOf(name) % palettes.length] ?? [];
  return { "--primary": primary, "--secondary": secondary };
}

/** Draws a shield with the character's initial, followed by its number if it is one of several copies. */
export function Avatar({ name }: { name: string }) {
  const initials = ([...name.trim()][0] ?? "") + (/ (\d{1,2})$/.exec(name)?.[1] ?? "");
  return (
    <svg class="avatar" style={paletteOf(name)} viewBox="0 0 48 55" aria-hidden="true">
      <path class="avatar-background" d={shield} />
      <path class="avatar-pattern" d={patterns[Math.floor(hashOf(name) / palettes.length) % patterns.length]} />
      <path class="avatar-outline" d={shield} />
      <text x="23" y="35">
        {initials.toUpperCase()}
      </text>
    </svg>
  );
}
