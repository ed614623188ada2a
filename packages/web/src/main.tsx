import "virtual:polyfills";
import "./disable-zod-eval.ts";
import "./style.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { tokenOfPage } from "./table-session/address.ts";

// The hash holds the link's token, so a new hash means a different viewer.
addEventListener("hashchange", () => location.reload());

render(<App token={tokenOfPage()} />, document.getElementById("app") ?? document.body);
