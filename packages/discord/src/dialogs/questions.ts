import { button, customId, menu, menuLength, type Row, rowLength, rows } from "../components.ts";
import { markdownOfText, tagOf } from "../text.ts";
import type { Ask, Choice } from "./dialog.ts";

/** The tags of the chosen values, by the tag of each question. */
export type Answers = Record<string, string[]>;

/** What was just chosen in one menu. A question with more than 25 choices has several, and `part` says which. */
export interface NewAnswer {
  question: string;
  part: number;
  chosen: string[];
}

interface Asked {
  tag: string;
  label: string;
  several: boolean;
  hasMenu: boolean;
  choices: (Choice<string> & { default: boolean })[];
}

const tagOfValue = (value: unknown) => tagOf(JSON.stringify(value));

const partOf = <T>(all: T[], part: number) => all.slice(part * menuLength, (part + 1) * menuLength);

/** The questions of one run of a dialog. An answer that is no longer among its question's choices is dropped. */
export class Questions {
  readonly answers: Answers = {};
  /** The new answer was among the choices of one of the questions. */
  isAnswerTaken = false;
  readonly #asked: Asked[] = [];
  readonly #earlier: Answers;
  readonly #new: NewAnswer | undefined;

  constructor(earlier: Answers, newAnswer?: NewAnswer) {
    this.#earlier = earlier;
    this.#new = newAnswer;
  }

  readonly ask: Ask = ({ key, label, choices, several = false, usual }) => {
    const tag = tagOf(key);
    const offered = choices.map(({ value }) => tagOfValue(value));
    let given = this.#earlier[tag] ?? [];
    if (this.#new?.question === tag) {
      const { part, chosen } = this.#new;
      const replaced = several ? partOf(offered, part) : offered;
      given = [...given.filter((one) => !replaced.includes(one)), ...chosen];
      this.isAnswerTaken = chosen.every((one) => offered.includes(one));
    }
    given = offered.filter((one) => given.includes(one));
    if (given.length === 0 && usual !== undefined) given = [tagOfValue(usual)];
    if (given.length > 0) this.answers[tag] = given;
    const shown = choices.map((choice) => {
      const value = tagOfValue(choice.value);
      return { ...choice, value, default: given.includes(value) };
    });
    this.#asked.push({ tag, label, several, hasMenu: choices.length > (usual === undefined ? 0 : 1), choices: shown });
    return choices.filter((_, index) => shown[index]?.default).map(({ value }) => value);
  };

  get open(): Asked[] {
    return this.#asked.filter(({ hasMenu }) => hasMenu);
  }

  /** All the answers, since a message has room for only some of the menus. */
  summary(): string[] {
    return this.#asked.flatMap(({ label, choices }) => {
      const chosen = choices.flatMap((choice) => (choice.default ? choice.label : []));
      return chosen.length > 0 ? markdownOfText(`${label}: ${chosen.join(", ")}`, "detail") : [];
    });
  }

  /** With `asButtons`, a question of a few choices is a row of buttons. */
  rows(draft: string, asButtons: boolean): Row[] {
    return this.open.flatMap(({ tag, label, several, choices }) => {
      const id = (...rest: (string | number)[]) => customId("answer", draft, tag, ...rest);
      if (asButtons && choices.length <= rowLength)
        return rows(choices.map((choice) => button(id(0, choice.value), choice.label, true)));
      // A menu's hint is hidden once something is chosen, so a single choice repeats it.
      const options = several ? choices : choices.map((one) => ({ ...one, label: `${label}: ${one.label}` }));
      return Array.from({ length: Math.ceil(options.length / menuLength) }, (_, part) =>
        rows({ ...menu(id(part), label, partOf(options, part), several), min_values: 0 }),
      ).flat();
    });
  }
}
