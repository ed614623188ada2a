import {
  type API,
  type APIInteraction,
  ChannelType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from "@discordjs/core";
import { DiscordAPIError } from "@discordjs/rest";
import { type Call, callOf, type Form, fieldOf, type Input, Refused, type Reply, refuse } from "./call.ts";
import { menuLength } from "./components.ts";
import { draftHandlers } from "./dialogs/drafts.ts";
import { inputOf } from "./input.ts";
import { panelHandlers } from "./panel.ts";
import { disputeForm, linesForm, playingHandlers } from "./playing.ts";
import { isDiscordError, isForbidden } from "./publisher.ts";
import { readingHandlers, suggestionsFor } from "./reading.ts";
import { seatingHandlers, sheetForm } from "./seating.ts";
import type { Tables } from "./tables.ts";
import { fitted, langOfLocale, markdownOfText, sayIn } from "./text.ts";

const writingHandlers = { ...panelHandlers, ...draftHandlers, ...playingHandlers, ...seatingHandlers };

const forms: Record<string, (call: Call) => Form | Promise<Form>> = {
  ficha: sheetForm,
  jogar: linesForm,
  dispute: disputeForm,
};

/** A form or a list of suggestions cannot be deferred, so it is given up in time to answer within Discord's 3 s. */
function inTime<T>(work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), 1800);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function mayPost({ app_permissions, channel }: APIInteraction): boolean {
  const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  const threads = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
  const needed = ViewChannel | (channel && threads.includes(channel.type) ? SendMessagesInThreads : SendMessages);
  return (BigInt(app_permissions) & needed) === needed;
}

const noMentions = { allowed_mentions: { parse: [] } };

interface Context {
  api: API;
  tables: Tables;
  report(error: unknown, channel: string): void;
}

/** Answers one interaction. Whatever it says is seen by its user alone: only a publisher writes to the channel. */
export async function answer({ api, tables, report }: Context, interaction: APIInteraction): Promise<void> {
  const { id, token, application_id: application, type } = interaction;
  const { interactions } = api;
  const channel = interaction.channel?.id;
  if (!channel || type === InteractionType.Ping) return;
  const { verb, focused, ...input } = inputOf(interaction);
  const lang = langOfLocale(interaction.locale);
  const say = sayIn(lang);

  const makeCall = async () => {
    const table = await tables.get(channel);
    if (!table)
      refuse(
        say(
          "Não há aventura neste canal. Comece uma com /iniciar.",
          "This channel has no adventure. Start one with /start.",
        ),
      );
    return callOf(input, table);
  };

  const linesFor = (error: unknown): string[] => {
    if (error instanceof Refused) return markdownOfText(`❌ ${error.message}`);
    report(error, channel);
    // The cause may name one of the host's files, so it goes to the host alone.
    const text = say(
      "❌ Algo falhou, e o terminal do bot diz o quê. Veja `/historia` antes de repetir.",
      "❌ Something failed, and the bot's terminal says what. Check `/story` before trying again.",
    );
    return [text];
  };

  if (type === InteractionType.ApplicationCommandAutocomplete) {
    const found = await inTime(makeCall().then((call) => suggestionsFor(call, focused ?? ""))).catch(() => []);
    const fitting = new Set(found?.map((text) => text.trim()).filter(({ length }) => length > 0 && length <= 100));
    const choices = [...fitting].slice(0, menuLength).map((text) => ({ name: text, value: text }));
    return interactions.createAutocompleteResponse(id, token, { choices });
  }

  const formOf = input.fields.linha ? undefined : forms[verb];
  if (formOf) {
    const busy = [say("O bot está ocupado. Tente de novo.", "The bot is busy. Try again.")];
    const form = (await inTime(makeCall().then(formOf)).catch(linesFor)) ?? busy;
    if (!Array.isArray(form)) return interactions.createModal(id, token, form);
    return interactions.reply(id, token, { content: fitted(form), flags: MessageFlags.Ephemeral, ...noMentions });
  }

  // If Discord no longer takes the acknowledgement, its user was told that it failed, so nothing may be played.
  const isFromPanel = interaction.message && !input.isFromChannel;
  await (isFromPanel
    ? interactions.deferMessageUpdate(id, token)
    : interactions.defer(id, token, { flags: MessageFlags.Ephemeral })
  ).catch((error) => {
    if (!isDiscordError(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
  });

  const handle = async (): Promise<Reply> => {
    if (verb === "iniciar") return tables.inTurn(channel, () => start(tables, channel, input, lang));
    const [read, write] = [readingHandlers[verb], writingHandlers[verb]];
    if (read) return read(await makeCall());
    if (write) return tables.inTurn(channel, () => makeCall().then(write));
    refuse(
      say(
        "Esse botão é de outra versão do bot. Use /agir.",
        "That button is from another version of the bot. Use /act.",
      ),
    );
  };
  const {
    lines,
    components = [],
    file,
  } = await handle().catch((error): Reply => {
    // An announcement that Discord forbids is explained by the warning below.
    return { lines: isForbidden(error) && !mayPost(interaction) ? [] : linesFor(error) };
  });

  const publisher = (await tables.get(channel).catch(() => undefined))?.publisher;
  const warning = !mayPost(interaction)
    ? say(
        "⚠️ O bot precisa das permissões Ver canal e Enviar mensagens. O jogo fica no registro, e aparece aqui quando ele as tiver.",
        "⚠️ The bot needs the permissions View Channel and Send Messages. Play is on record, and shows here once it has them.",
      )
    : publisher?.isBehind &&
      say(
        "⚠️ O canal está atrasado. O bot tenta de novo, e nada se perde.",
        "⚠️ The channel is behind. The bot is trying again, and nothing is lost.",
      );
  publisher?.wake();

  const shown = [...(warning ? [warning] : []), ...lines];
  if (shown.length === 0) return interactions.deleteReply(application, token);
  const edit = (all: string[], files: NonNullable<Reply["file"]>[]) =>
    interactions.editReply(application, token, { content: fitted(all), components, files, ...noMentions });
  await edit(shown, file ? [file] : []).catch((error) => {
    if (!file || !(error instanceof DiscordAPIError)) throw error;
    const why = say(
      "⚠️ O Discord recusou o arquivo. O bot tem a permissão Anexar arquivos?",
      "⚠️ Discord refused the file. Does the bot have the permission Attach Files?",
    );
    return edit([why, ...shown], []);
  });
}

async function start(tables: Tables, channel: string, input: Input, usual: Call["lang"]): Promise<Reply> {
  const asked = fieldOf(input, "idioma");
  const lang = asked ? langOfLocale(asked) : usual;
  const say = sayIn(lang);
  const gm = (await tables.get(channel))?.seats().gm;
  if (gm)
    return {
      lines: [
        say(`Este canal já tem uma aventura, de <@${gm}>.`, `This channel already has an adventure, run by <@${gm}>.`),
        say(
          "Se o mestre foi embora, quem gerencia o canal pode assumi-la com `/mestre`.",
          "If its GM has left, whoever manages the channel can take it over with `/gm`.",
        ),
      ],
    };
  await tables.start(channel, input.user, lang);
  const hints = say(
    "A aventura começou, e você é o mestre.\n`/jogar pacote alpha` traz as raças, vantagens e magias do manual.\n`/ficha` cola um personagem, e `/agir` começa um encontro.",
    "The adventure has started, and you are its GM.\n`/play pack alpha` brings the manual's races, traits and spells.\n`/sheet` pastes a character, and `/act` starts an encounter.",
  );
  return { lines: [hints] };
}
