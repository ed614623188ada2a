import type { RESTPutAPIApplicationCommandsJSONBody } from "@discordjs/core";
import { exportFormats } from "@sumula/library";

// Discord's numbers are written out, so that `--commands` loads none of its libraries.
const [string, integer, boolean, user] = [3, 4, 5, 6] as const;
const [chatInput, inGuilds, guildInstall] = [1, 0, 0] as const;

type Both = [pt: string, en: string];

const english = (text: string) => ({ "en-US": text, "en-GB": text });

const named = (name: Both, description: Both) => ({
  name: name[0],
  name_localizations: english(name[1]),
  description: description[0],
  description_localizations: english(description[1]),
});

const choices = (...all: [value: string, ...name: Both][]) =>
  all.map(([value, pt, en]) => ({ value, name: pt, name_localizations: english(en) }));

const character = {
  ...named(["personagem", "character"], ["O nome do personagem", "The character's name"]),
  type: string,
  autocomplete: true,
} as const;

const commands: RESTPutAPIApplicationCommandsJSONBody = [
  {
    ...named(
      ["iniciar", "start"],
      ["Começa uma aventura neste canal, com você de mestre", "Start an adventure in this channel, as its GM"],
    ),
    options: [
      {
        ...named(["idioma", "language"], ["O idioma da mesa (padrão: o seu)", "The table's language (default: yours)"]),
        type: string,
        choices: choices(["pt", "Português", "Português"], ["en", "English", "English"]),
      },
    ],
  },
  {
    ...named(
      ["mestre", "gm"],
      [
        "Passa a aventura a outro mestre, ou a assume se você gerencia o canal",
        "Hand the adventure to another GM, or take it over if you manage the channel",
      ],
    ),
    options: [{ ...named(["para", "to"], ["O novo mestre", "The new GM"]), type: user, required: true }],
  },
  {
    ...named(["ficha", "sheet"], ["Cola uma ficha de personagem", "Paste a character sheet"]),
    options: [{ ...named(["pdm", "npc"], ["É um personagem do mestre", "It is one of the GM's"]), type: boolean }],
  },
  {
    ...named(["dar", "give"], ["Dá um personagem a um jogador", "Give a character to a player"]),
    options: [
      { ...character, required: true },
      {
        ...named(["jogador", "player"], ["Sem ele, o personagem fica sem jogador", "Without one, nobody plays it"]),
        type: user,
      },
    ],
  },
  {
    ...named(["jogar", "play"], ["Joga uma linha, como: Lia ataca Troll", "Play a line, such as: Lia attacks Troll"]),
    options: [
      {
        ...named(["linha", "line"], ["Sem ela, abre uma caixa para várias", "Without it, opens a box for several"]),
        type: string,
        autocomplete: true,
      },
    ],
  },
  {
    ...named(["agir", "act"], ["Mostra o que você pode fazer agora", "Show what you can do now"]),
    options: [character],
  },
  named(["mesa", "table"], ["Mostra as fichas e traz o quadro para baixo", "Show the sheets and bring the board down"]),
  {
    ...named(
      ["consultar", "lookup"],
      ["Diz o que faz uma vantagem, magia ou manobra", "Say what a trait, spell or manoeuvre does"],
    ),
    options: [
      {
        ...named(["nome", "name"], ["O nome, ou parte dele", "Its name, or a part"]),
        type: string,
        required: true,
        autocomplete: true,
      },
    ],
  },
  named(["historia", "story"], ["Mostra as últimas ações", "Show the latest actions"]),
  {
    ...named(["auditoria", "audit"], ["Mostra as últimas rolagens e decisões", "Show the latest rolls and rulings"]),
    options: [
      {
        ...named(["rolagem", "roll"], ["Só a rolagem deste número", "Only the roll of this number"]),
        type: integer,
        min_value: 1,
      },
    ],
  },
  named(["recibo", "receipt"], ["Dá o recibo do registro, para guardar", "Give the log's receipt, to keep"]),
  {
    ...named(
      ["exportar", "export"],
      ["Manda a aventura num arquivo, só para você", "Send the adventure as a file, to you alone"],
    ),
    options: [
      {
        ...named(["formato", "format"], ["Padrão: html", "Default: html"]),
        type: string,
        choices: exportFormats.map((format) => ({ name: format, value: format })),
      },
      {
        ...named(
          ["segredos", "secrets"],
          ["Para o mestre: inclui o que só ele vê", "For the GM: include what only the GM sees"],
        ),
        type: boolean,
      },
    ],
  },
];

/** The body that registers the bot's commands. They are named in Portuguese, and in English for those who use it. */
export const slashCommands: RESTPutAPIApplicationCommandsJSONBody = commands.map((command) =>
  Object.assign(command, { type: chatInput, contexts: [inGuilds], integration_types: [guildInstall] }),
);
