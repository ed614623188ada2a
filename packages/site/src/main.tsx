import "@sumula/web/disable-zod-eval";
import "@sumula/web/style.css";
import "./site.css";
import { render } from "preact";
import { Site } from "./site.tsx";
import { holdUpdates } from "./updates.ts";

for (const event of ["pointerdown", "keydown", "change", "drop"])
  addEventListener(event, holdUpdates, { capture: true });

render(<Site />, document.getElementById("app") ?? document.body);
