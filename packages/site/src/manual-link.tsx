import { say } from "@sumula/web";

/** It opens another tab, so that the table stays as it is. */
export const ManualLink = ({ page, text }: { page: string; text: string }) => (
  <a
    class="button small"
    href={`manual.html?pagina=${page}`}
    target="_blank"
    rel="noreferrer"
    title={say("Abrir o manual", "Open the manual, which is in Portuguese")}
  >
    {text}
  </a>
);
