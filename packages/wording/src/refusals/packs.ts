import { type Bilingual, limits, type PackMistake } from "@sumula/domain";
import { filterText } from "../entry-info.ts";
import type { Explanations } from "./explanation.ts";

const causes: Record<PackMistake["cause"], (text: string) => Bilingual> = {
  syntax: (text) => ({ pt: `o YAML está mal escrito (${text})`, en: `the YAML is malformed (${text})` }),
  aliases: () => ({
    pt: "um apelido (*) não existe, ou os apelidos se repetem demais",
    en: "an alias (*) is unknown, or aliases are repeated too often",
  }),
  "unknown-field": (text) => ({ pt: `não há campo "${text}" aqui`, en: `there is no field "${text}" here` }),
  "wrong-value": (text) => ({
    pt: `o valor não serve${text && `; esperava ${text}`}`,
    en: `the value does not fit${text && `; expected ${text}`}`,
  }),
  missing: () => ({ pt: "falta este campo", en: "this field is missing" }),
  formula: (text) => ({
    pt: `"${text}" não é uma fórmula que sirva aqui. Uma tem até 20 termos, como H+2d+PM/2`,
    en: `"${text}" is not a formula that fits here. One has up to 20 terms, as in H+2d+PM/2`,
  }),
  change: (text) => ({
    pt: `"${text}" não é uma mudança como FA+1, all-1, A=PM, A x2 ou cost x0.5`,
    en: `"${text}" is not a change such as FA+1, all-1, A=PM, A x2 or cost x0.5`,
  }),
  cost: (text) => ({
    pt: `"${text}" não é um custo como 3, 1-10, 2+ ou 4-40 by 4`,
    en: `"${text}" is not a cost such as 3, 1-10, 2+ or 4-40 by 4`,
  }),
  step: (text) => ({
    pt: `${text ? `"${text}" não cabe neste passo. ` : ""}Um passo faz uma só coisa, e um ataque só pode ser o primeiro`,
    en: `${text ? `"${text}" does not belong in this step. ` : ""}A step does one thing, and an attack can only be the first`,
  }),
  "unknown-name": (text) => ({ pt: `nada se chama "${text}"`, en: `nothing is called "${text}"` }),
  cycle: (text) => ({ pt: `uma vantagem concede a si mesma: ${text}`, en: `a trait grants itself: ${text}` }),
  "too-deep": (text) => ({
    pt: `${text} está numa cadeia de mais de ${limits.grants} concessões`,
    en: `${text} is in a chain of more than ${limits.grants} grants`,
  }),
  "named-twice": (text) => ({ pt: `"${text}" aparece duas vezes`, en: `"${text}" is there twice` }),
};

export const packRefusals = {
  "bad-pack": ({ cause, pack, path, text = "", likely, line }) => {
    const { pt, en } = causes[cause](text.slice(0, 200));
    const where = (word: string) => [pack, line && `${word} ${line}`, path.join(".")].filter(Boolean).join(", ");
    return {
      pt: `Nada foi instalado. Erro no pacote (${where("linha")}): ${pt}.${likely ? ` Quis dizer ${likely}?` : ""}`,
      en: `Nothing was installed. A mistake in the pack (${where("line")}): ${en}.${likely ? ` Did you mean ${likely}?` : ""}`,
    };
  },
  "spell-unknown-to": ({ name, what, needs }, { entryName }) => ({
    pt: `${name} não pode conjurar ${entryName(what)}, que pede uma escola ou vantagem que a ficha não tem: ${filterText(needs, "pt")}.`,
    en: `${name} cannot cast ${entryName(what)}, which needs a school or trait that the sheet lacks: ${filterText(needs, "en")}.`,
  }),
  "only-on-self": ({ what }, { entryName }) => ({
    pt: `${entryName(what)} só vale para quem usa.`,
    en: `${entryName(what)} is for its user alone.`,
  }),
  "not-a-form": ({ name, form }) => ({
    pt: `${form} não é uma forma de ${name}. O mestre a vincula com: vincula ${form} a ${name} como forma.`,
    en: `${form} is not a form of ${name}. The GM links it with: link ${form} to ${name} as a form.`,
  }),
  "linked-already": ({ name }) => ({
    pt: `${name} já acompanha alguém, e não pode ter vínculos seus.`,
    en: `${name} already follows somebody, and can have no links of its own.`,
  }),
} satisfies Partial<Explanations>;
