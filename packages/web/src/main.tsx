import "./page/jitless.ts";
import "./page/style.css";
import { render } from "preact";
import { App } from "./app.tsx";

// Another link is another seat.
addEventListener("hashchange", () => location.reload());

render(<App token={location.hash.slice(1)} />, document.getElementById("app") ?? document.body);
