import type { ComponentChildren } from "preact";

type Props = { title: string; look?: string; children: ComponentChildren };

export const Panel = ({ title, look = "", children }: Props) => (
  <section class={`panel stack ${look}`} aria-label={title}>
    <h2 class="panel-title">{title}</h2>
    {children}
  </section>
);
