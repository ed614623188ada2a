import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import { say } from "./words.tsx";

export type Screen = "table" | "sheets" | "log" | "settings";

export const PageHeader = ({ withPools, children }: { withPools?: boolean; children?: ComponentChildren }) => (
  <header class={withPools ? "page-header with-pools" : "page-header"}>
    <h1>
      <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" />
      Súmula
    </h1>
    {children}
  </header>
);

export function Tabs({ screen, onChange }: { screen: Screen; onChange(screen: Screen): void }) {
  const tabs: [Screen, string, IconName][] = [
    ["table", say("Mesa", "Table"), "sword"],
    ["sheets", say("Fichas", "Sheets"), "people"],
    ["log", say("Súmula", "Log"), "sheet"],
    ["settings", say("Ajustes", "Settings"), "sliders"],
  ];
  return (
    <nav aria-label={say("Telas", "Screens")}>
      {tabs.map(([one, name, icon]) => (
        <button
          key={one}
          type="button"
          aria-current={one === screen ? "page" : undefined}
          onClick={() => onChange(one)}
        >
          <Icon name={icon} />
          {name}
        </button>
      ))}
    </nav>
  );
}
