import type { ComponentChildren } from "preact";

export const Panel = ({
  title,
  look = "",
  children,
}: {
  title: string;
  look?: string;
  children: ComponentChildren;
}) => (
  <section class={`panel stack ${look}`} aria-label={title}>
    <h2 class="panel-title">{title}</h2>
    {children}
  </section>
);
