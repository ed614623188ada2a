import type { Travel } from "@sumula/domain";
import type { ComponentChildren } from "preact";

const figures: Record<Travel, ComponentChildren> = {
  foot: (
    <>
      <path class="scarf" d="M46 19Q32 8 16 14l8 4-9 6q16-6 29 1Z" />
      <path class="limbs" d="M45 24l-12 1-5 8M45 24l7 8 10-4M38 38l-7 10-13-2M38 38l12 6-3 13" />
      <path class="body" d="M42 19l9 5-8 18-10-5Z" />
      <circle class="skin" cx="52" cy="13" r="8" />
      <path class="hair" d="M61 11Q60 2 51 2l-11-1 4 5-8 2 7 3-5 5 8-1q3-6 15-4Z" />
    </>
  ),
  driving: (
    <>
      <path class="body" d="M12 50V30l10 2 8-12h22l11 13 13 4v13Z" />
      <path class="glass" d="M28 33l5-9h17l8 9Z" />
      <circle class="wheel" cx="27" cy="50" r="7" />
      <circle class="wheel" cx="62" cy="50" r="7" />
    </>
  ),
  piloting: (
    <>
      <path class="body" d="M12 14h8l10 13h28l20 9-20 7H48L30 56h-8l8-13H16Z" />
      <path class="glass" d="M44 27q9-9 19 2Z" />
    </>
  ),
};

/** A runner, a car or an aircraft, in the colours of the element around it. */
export const Figure = ({ travel }: { travel: Travel }) => (
  <svg class="figure" viewBox="0 0 80 60" aria-hidden="true">
    <path class="speed" d="M0 28h9M-8 37h15M-2 46h9" />
    {figures[travel]}
  </svg>
);
