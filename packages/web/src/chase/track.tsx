import type { Terrain, Travel } from "@sumula/domain";
import type { EncounterState } from "@sumula/projections";
import { terrainNames, travelNames } from "@sumula/wording";
import { useId } from "preact/hooks";
import { paletteOf } from "../characters/avatar.tsx";
import { lang, say } from "../ui/words.tsx";
import { Figure } from "./figure.tsx";
import { Lanes } from "./lanes.tsx";

type Chase = Extract<EncounterState, { kind: "chase" }>;

/** Each layer is the SVG path of a tile that is 240 wide and 120 high. */
const scenery: Record<Terrain, [far: string, near: string]> = {
  open: [
    "M0 120V92Q20 90 34 60Q46 36 58 62Q68 88 92 86Q112 84 128 72Q150 56 176 80Q200 96 240 92V120Z",
    "M0 120V112Q60 100 120 112T240 112V120ZM186 116l3-36q-12-2-20 6q4-13 18-11q-6-8-15-8q12-6 20 5q8-11 20-4q-10 0-15 7q14-1 17 12q-9-8-20-7l-2 36Z",
  ],
  closed: [
    "M0 120V60h26V38h30v34h20V50h34v22h18V28h28v40h22V52h32v18h30v50Z",
    "M0 120V92l20-14 20 14v8h14V76h34v28h16V94l22-16 22 16v10h18V70h12V58h6v12h14v30h16V92h26v28Z",
  ],
  tight: [
    "M0 120V0h70v30h8V0h84v44h8V0h70v120Z",
    "M0 120V14h52v106h12V40h46v80h10V8h56v112h12V30h44v90ZM10 26v14h12V26ZM30 56v14h12V56ZM80 54v14h14V54ZM132 22v14h12V22ZM152 52v14h12V52ZM202 46v14h14V46Z",
  ],
};

const Runner = ({ who, travel, side }: { who: Chase["pursuer"]; travel: Travel; side: string }) => (
  <div class={`runner ${side}`} style={paletteOf(who.name)}>
    <Figure travel={travel} />
    <b>{who.vehicle ? `${who.name} · ${who.vehicle}` : who.name}</b>
  </div>
);

/** The pursuer is always drawn at the left, and the target between it and the escape line, according to the gap. */
function Road({ chase }: { chase: Chase }) {
  const tile = useId();
  const { gap, escapeAt, terrain, travel, pursuer, target } = chase;
  const share = gap !== null && escapeAt ? Math.min(1, gap / escapeAt) : 1 / 3;
  const samePalette = paletteOf(pursuer.name)["--primary"] === paletteOf(target.name)["--primary"];
  const [ground, way] = [terrainNames[terrain][lang], travelNames[travel][lang]];
  const description = say(
    `${pursuer.name} atrás de ${target.name}; distância ${gap ?? "?"}, fuga em ${escapeAt ?? "?"}; terreno ${ground}, ${way}`,
    `${pursuer.name} after ${target.name}; gap ${gap ?? "?"}, escape at ${escapeAt ?? "?"}; ${ground} terrain, ${way}`,
  );
  return (
    <div class="chase-track" role="img" aria-label={description} style={{ "--share": share }}>
      <svg class="scenery" aria-hidden="true">
        {scenery[terrain].map((drawing, layer) => (
          <g key={drawing} class={`layer-${layer}`}>
            <pattern id={tile + layer} x={layer * 70} width="240" height="120" patternUnits="userSpaceOnUse">
              <path d={drawing} fill-rule="evenodd" />
            </pattern>
            <rect width="100%" height="120" fill={`url(#${tile}${layer})`} />
          </g>
        ))}
      </svg>
      <span class="terrain-label">{say(`Terreno ${ground} · ${way}`, `${ground} terrain · ${way}`)}</span>
      <div class="track-lane">
        <div class="escape-line">
          <b>{say(`Fuga ${escapeAt ?? "?"}`, `Escape ${escapeAt ?? "?"}`)}</b>
        </div>
        <div class="gap">
          <b>{gap ?? "?"}</b>
        </div>
        <Runner who={target} travel={travel} side={samePalette ? "target swapped-colours" : "target"} />
        <Runner who={pursuer} travel={travel} side="pursuer" />
      </div>
    </div>
  );
}

export function Track({ encounter }: { encounter: EncounterState | null }) {
  if (!encounter || encounter.kind === "fight") return null;
  const isOneOnOne = encounter.kind === "chase" && encounter.track.length === 2;
  return isOneOnOne ? <Road chase={encounter} /> : <Lanes encounter={encounter} />;
}
