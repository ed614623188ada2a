import "virtual:polyfills";
import "./disable-zod-eval.ts";
import "./style.css";
import { render } from "preact";
import { App } from "./app.tsx";

// The hash holds the link's token, so a new hash means a different viewer.
addEventListener("hashchange", () => location.reload());

render(<App token={location.hash.slice(1)} />, document.getElementById("app") ?? document.body);
