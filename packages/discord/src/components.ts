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
import { clipped } from "./text.ts";

export const menuLength = 25;
export const rowLength = 5;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** All that a button, a menu or a form needs is in its id, so it outlives the process that showed it. */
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

export const labelled = (label: string, component: APILabelComponent["component"]): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  component,
});

/** The one text field of a form. */
export const textField = (label: string, { most = 4000, required = true, example = "" }): APILabelComponent =>
  labelled(label, {
    type: ComponentType.TextInput,
    custom_id: "text",
    style: TextInputStyle.Paragraph,
    max_length: most,
    required,
    ...(example && { placeholder: example }),
  });
