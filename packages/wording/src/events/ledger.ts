import type { Bilingual, EventOf, Lang } from "@sumula/domain";
import { facesLine } from "../arithmetic.ts";
import { counted, joined, type Line, line, quotedReason, toned } from "../line.ts";
import type { EventDescribers } from "./story-context.ts";

/** `replayed` lists the actions that the ruling decided again, where that is known. */
export function rulingLine(made: Omit<EventOf<"RulingMade">, "type"> & { replayed?: number[] }, lang: Lang): Line {
  const roll = toned("number", `#${made.roll}`);
  const shown = made.actions.length > 8 ? [...made.actions.slice(0, 7), made.actions.at(-1)] : made.actions;
  const actions = joined(
    shown.map((action, index) => toned("number", `${index === 7 && made.actions.length > 8 ? "… " : ""}@${action}`)),
    ", ",
  );
  const faces = made.faces && line`: ${facesLine(made.from)} → ${facesLine(made.faces)}`;
  const what: Record<typeof made.ruling, Bilingual<Line>> = {
    uphold: { pt: line`Mantida a rolagem ${roll}`, en: line`Roll ${roll} is upheld` },
    correct: { pt: line`Corrigida a rolagem ${roll}${faces}`, en: line`Roll ${roll} is corrected${faces}` },
    reroll: { pt: line`Rolada de novo a rolagem ${roll}${faces}`, en: line`Roll ${roll} is rolled again${faces}` },
    rewrite: { pt: line`Corrigida a linha da ação ${actions}`, en: line`The line of action ${actions} is corrected` },
    void: { pt: line`Anulada a ação ${actions}`, en: line`Action ${actions} is struck out` },
    undo: { pt: line`Desfeita a ação ${actions}`, en: line`Action ${actions} is undone` },
    restore:
      made.actions.length > 1
        ? { pt: line`Restauradas as ações ${actions}`, en: line`Actions ${actions} are restored` }
        : { pt: line`Restaurada a ação ${actions}`, en: line`Action ${actions} is restored` },
    resume:
      made.replayed?.length === 0
        ? { pt: line`Nenhuma ação retida pôde ser retomada`, en: line`No held action could be resumed` }
        : { pt: line`Retomadas as ações retidas`, en: line`The held actions are tried again` },
    drop: { pt: line`Descartado da fila: ${actions}`, en: line`Dropped from the queue: ${actions}` },
  };
  const recordOnly =
    made.recordOnly && { pt: " (só em registro; nada muda)", en: " (on record only; nothing changes)" }[lang];
  return line`${what[made.ruling][lang]}${recordOnly}${quotedReason(made.reason)}`;
}

export const sessionLine = ({ number, title }: { number: number; title: string }, lang: Lang): Line =>
  line`${{ pt: "Sessão", en: "Session" }[lang]} ${number}${title && line`: ${toned("text", title)}`}`;

const streamNames = {
  open: { pt: "dos dados abertos", en: "of the open dice" },
  secret: { pt: "dos dados secretos", en: "of the secret dice" },
};

export const ledgerDescribers = {
  AdventureOpened: null,
  SeedCommitted: null,
  SeedRevealed: ({ stream, seed, reason }, { note }) =>
    note(
      line`Semente ${streamNames[stream].pt} revelada: ${seed}${quotedReason(reason)}`,
      line`Seed ${streamNames[stream].en} revealed: ${seed}${quotedReason(reason)}`,
    ),
  SeedAbandoned: ({ stream }, { note }) =>
    note(
      line`Semente ${streamNames[stream].pt} abandonada sem ser revelada`,
      line`Seed ${streamNames[stream].en} abandoned unrevealed`,
    ),
  DiceSpent: (_, { note }) => note(line`Dados gastos numa linha recusada`, line`Dice spent on a refused line`),
  DiceSet: ({ physical }, { note }) =>
    physical
      ? note(line`Dados físicos: a mesa rola`, line`Physical dice: the table rolls`)
      : note(line`Dados digitais: o programa rola`, line`Digital dice: the program rolls`),
  ScreenSet: ({ screen }, { note }) =>
    screen
      ? note(line`O mestre rola atrás do escudo`, line`The GM rolls behind the screen`)
      : note(line`O mestre rola em aberto`, line`The GM rolls in the open`),
  SessionStarted: (event, { lang }) => ({ level: "scene", line: sessionLine(event, lang) }),
  RollDisputed: ({ roll, reason }, { note }) =>
    note(
      line`Contestada a rolagem ${toned("number", `#${roll}`)}${quotedReason(reason)}`,
      line`Roll ${toned("number", `#${roll}`)} is disputed${quotedReason(reason)}`,
    ),
  RulingMade: (event, { lang }) => ({ level: "note", line: rulingLine(event, lang) }),
  Rewound: null,
  QueueChanged: ({ held: { length } }, { note }) =>
    length === 0
      ? []
      : note(
          line`${counted(length, "ação retida", "ações retidas")}`,
          line`${counted(length, "action", "actions")} held`,
        ),
} satisfies Partial<EventDescribers>;
