import {
  type APIInteraction,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "@discordjs/core";
import type { Input } from "./call.ts";

/** A request is at most 25 MiB, whatever a server's own limit on files. */
const mostRequestBytes = 24 * 2 ** 20;

/** The verb is a command's name, or the first part of a component's id. */
export function inputOf(interaction: APIInteraction): Input & { verb: string; focused?: string } {
  const { id, member, message } = interaction;
  const user = member?.user ?? interaction.user;
  const common = {
    id,
    user: user?.id ?? "",
    userName: member?.nick ?? user?.global_name ?? user?.username ?? "",
    isFromChannel: message !== undefined && !((message.flags ?? 0) & MessageFlags.Ephemeral),
    namesBot: false,
    managesChannel: (BigInt(member?.permissions ?? 0) & PermissionFlagsBits.ManageChannels) !== 0n,
    mostFileBytes: Math.min(interaction.attachment_size_limit, mostRequestBytes),
  };
  const fields: Input["fields"] = {};
  switch (interaction.type) {
    case InteractionType.Ping:
      return { ...common, verb: "", values: [], fields };
    case InteractionType.ApplicationCommand:
    case InteractionType.ApplicationCommandAutocomplete: {
      const { data } = interaction;
      const options = ("options" in data && data.options) || [];
      for (const option of options) if ("value" in option) fields[option.name] = [String(option.value)];
      const focused = options.find((option) => "focused" in option && option.focused)?.name;
      const users = "resolved" in data && data.resolved && "users" in data.resolved ? data.resolved.users : undefined;
      const namesBot = Object.values(users ?? {}).some(({ bot }) => bot);
      return { ...common, verb: data.name, values: [], fields, focused, namesBot };
    }
    case InteractionType.MessageComponent:
      if ("values" in interaction.data) fields.chosen = interaction.data.values;
      break;
    case InteractionType.ModalSubmit:
      for (const part of interaction.data.components) {
        if (part.type !== ComponentType.Label) continue;
        const field = part.component;
        if (field.type === ComponentType.TextInput) fields[field.custom_id] = [field.value];
      }
  }
  const [verb = "", ...values] = interaction.data.custom_id.split(":");
  return { ...common, verb, values, fields };
}
