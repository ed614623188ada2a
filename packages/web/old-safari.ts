import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import compat from "core-js-compat";
import type { Plugin } from "vite";

const oldest = "15.0";

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  return [support?.safari, support?.safari_ios].some((statements) => {
    // Each browser's statements run from the latest. One with a prefix is about another name.
    const added = [statements ?? []]
      .flat()
      .filter(({ prefix }) => !prefix)
      .at(-1)?.version_added;
    return added === false || Number.parseFloat(String(added)) > Number(oldest);
  });
}

/** What the bundle may use although Safari 15.0 lacks it, each with what happens there. */
const withFallback: Record<string, string> = {
  showModal: "dialog-polyfill adds it",
  vibrate: "it is called only if it exists",
  "navigator.vibrate": "it is called only if it exists",
  "navigator.userActivation": "it is read only if it exists",
  moveBefore: "Preact calls it only if it exists",
  "URL.canParse": "core-js adds it",
  cursor: "a phone has no pointer",
  structuredClone: "core-js adds it",
  ":focus-visible": "the browser's own focus ring shows",
  "::backdrop": "dialog-polyfill adds an element in its place",
  "accent-color": "a checkbox has the system's colour",
  "content-visibility": "the whole story is drawn",
  "contain-intrinsic-size": "the whole story is drawn",
  "overscroll-behavior": "the page behind a dialog may scroll",
};

const namesIn = (text: string, pattern: RegExp) => [
  ...new Set([...text.matchAll(pattern)].map(([, name = ""]) => name)),
];

const commonTypes = [
  "Element",
  "HTMLElement",
  "HTMLDialogElement",
  "HTMLInputElement",
  "Document",
  "Navigator",
  "Crypto",
  "Blob",
  "Response",
];
const instances: Record<string, string> = { navigator: "Navigator", document: "Document", crypto: "Crypto" };

/** The language's built-ins are not looked for, since core-js adds all that Safari 15.0 lacks, except those of Intl. */
export function tooNewInScript(script: string): string[] {
  const { api, javascript } = data;
  const members = namesIn(script, /[^\w$.]((?:[A-Z]\w+|navigator|document|crypto)\.\w+)/g).filter((name) => {
    const [owner = "", member = ""] = name.split(".");
    const type = owner === "Intl" ? javascript.builtins?.Intl : api[instances[owner] ?? owner];
    return isTooNew(type?.[`${member}_static`] ?? type?.[member]);
  });
  return [
    ...namesIn(script, /(\(\?<[=!].{0,30})/g),
    ...namesIn(script, /(RegExp\(.{1,200}?,\s*["'`][a-z]*v[a-z]*["'`]\))/g),
    ...members,
    ...namesIn(script, /\bnew ([A-Z]\w{3,})/g).filter((name) => isTooNew(api[name])),
    ...namesIn(script, /[^\w$.]([a-z]\w{7,})\(/g).filter((name) => isTooNew(api[name] ?? api.Window?.[name])),
    ...namesIn(script, /\.(\w{7,})(?:\?\.)?\(/g).filter((name) =>
      commonTypes.some((type) => isTooNew(api[type]?.[name])),
    ),
  ].filter((name) => !withFallback[name]);
}

export function tooNewInStyles(styles: string): string[] {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const functions = { ...types, ...types?.color, ...types?.image, ...types?.gradient };
  const isPrefixed = (name: string) => styles.includes(`-webkit-${name}:`);
  const values = namesIn(styles, /[{;]([a-z-]+:[a-z-]+)(?=[;}])/g).filter((declaration) => {
    const [property = "", value = ""] = declaration.split(":");
    return !withFallback[property] && !isPrefixed(property) && isTooNew(properties?.[property]?.[value]);
  });
  return [
    ...namesIn(styles, /[{;]([a-z][a-z-]+):/g).filter((name) => isTooNew(properties?.[name]) && !isPrefixed(name)),
    ...values,
    ...namesIn(styles, /(::?[a-z-]+)(?=[^;{}]*\{)/g).filter((name) => isTooNew(selectors?.[name.replace(/:+/, "")])),
    ...namesIn(styles, /(@[a-z-]+)/g).filter((name) => isTooNew(atRules?.[name.slice(1)])),
    ...namesIn(styles, /([a-z-]+)\((?![^;{}]*\{)/g).filter((name) => isTooNew(functions[name])),
    ...namesIn(styles, /\d([dsl]v(?:[hwib]|min|max)|cq(?:[hwib]|min|max)|r?lh)\b/g),
    ...namesIn(styles, /(&|@media[^{]*[<>])/g),
  ].filter((name) => !withFallback[name]);
}

const polyfills = "virtual:polyfills";

/** Lowers the syntax, adds the built-ins, and fails the build if the bundle still needs a Safari newer than 15.0. */
export const oldSafari: Plugin = {
  name: "old-safari",
  config: () => ({
    build: {
      target: [`safari${oldest}`, `ios${oldest}`, "chrome100", "firefox100"],
      rollupOptions: { output: { manualChunks: (id) => (id.includes("/core-js/") ? "polyfills" : undefined) } },
    },
  }),
  resolveId: (id) => (id === polyfills ? id : undefined),
  load(id) {
    if (id !== polyfills) return undefined;
    const { list } = compat({
      targets: { safari: oldest, ios: oldest },
      modules: ["core-js/es", "web.structured-clone", "web.url.can-parse"],
    });
    return list.map((name) => `import "core-js/modules/${name}.js";`).join("\n");
  },
  writeBundle(_, bundle) {
    const found = Object.values(bundle).flatMap((file) => {
      // core-js names new features in order to test for them.
      if (file.type === "chunk") return file.name === "polyfills" ? [] : tooNewInScript(file.code);
      return file.fileName.endsWith(".css") ? tooNewInStyles(String(file.source)) : [];
    });
    if (found.length > 0) this.error(`Safari ${oldest} lacks what the page uses:\n${found.join("\n")}`);
  },
};
