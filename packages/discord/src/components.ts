import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "@discordjs/core";
import { clipped, type Say } from "./text.ts";

export const menuLength = 25;
export const rowLength = 5;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** What a button, a menu or a form needs is in its id or in the store, so it outlives the process that showed it. */
export const customId = (verb: string, ...values: (string | number | undefined)[]): string =>
  [verb, ...values].join(":");

export const button = (id: string, label: string, isPrimary = false): APIButtonComponentWithCustomId => ({
  type: ComponentType.Button,
  custom_id: id,
  label: clipped(label, 80),
  style: isPrimary ? ButtonStyle.Primary : ButtonStyle.Secondary,
});

/** Shows the first 25 options. */
export function menu(id: string, hint: string, all: APISelectMenuOption[], several = false): APIStringSelectComponent {
  const options = all.slice(0, menuLength).map(({ label, description, ...rest }) => ({
    ...rest,
    label: clipped(label, 100),
    ...(description && { description: clipped(description, 100) }),
  }));
  const most = several ? options.length : 1;
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: clipped(hint, 150),
    options,
    max_values: most,
  };
}

/** Discord refuses an empty row or an empty menu, so they are left out. */
export const rows = (...all: (APIButtonComponentWithCustomId[] | APIStringSelectComponent)[]): Row[] =>
  all.flatMap((row) =>
    (Array.isArray(row) ? row : row.options).length > 0
      ? { type: ComponentType.ActionRow, components: [row].flat() }
      : [],
  );

/** One page of a list, and the buttons to the next and the previous. Their ids are `id` and the page's number. */
export function pageOf<T>(all: T[], size: number, wanted: number, say: Say, ...id: Parameters<typeof customId>) {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = wanted % pages;
  const turn = (by: number, label: string) => button(customId(...id, (page + by) % pages), label);
  const turns = [
    turn(1, `${say("Mais", "More")} (${page + 1}/${pages})`),
    turn(pages - 1, say("Anterior", "Previous")),
  ];
  return { shown: all.slice(page * size, (page + 1) * size), turns: turns.slice(0, pages - 1) };
}

/** The one text field of a form. */
export const textField = (label: string, { most = 4000, required = true, example = "" }): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  component: {
    type: ComponentType.TextInput,
    custom_id: "text",
    style: TextInputStyle.Paragraph,
    max_length: most,
    required,
    ...(example && { placeholder: example }),
  },
});
