import {
  adviceOn,
  type GameState,
  grantsMagic,
  limits,
  normaliseName,
  type Pack,
  packSections,
  profileOf,
  sum,
  writtenTraits,
} from "@sumula/domain";
import { rulebookFor } from "@sumula/journal";
import { traitState } from "@sumula/projections";
import { adviceText } from "@sumula/wording";
import * as z from "zod";
import { refuse } from "../refusals/problem-response.ts";
import { getByAnyLink, route } from "../route.ts";
import { answers, requests } from "../schemas.ts";
import { send } from "./play.ts";

const sections = [...packSections, "sheets"] as const;

const packsIn = ({ packs }: GameState): { hash: string; pack: Pack }[] =>
  packs.flatMap(({ hash, content }) => (content ? { hash, pack: JSON.parse(content) } : []));

const packNamed = (game: GameState, name: string): Pack | undefined =>
  packsIn(game).find(({ pack }) => normaliseName(pack.name) === normaliseName(name))?.pack;

/** An added entry takes the place of one that has its section and name. */
function joined(earlier: Pack | undefined, added: Pack): Pack {
  const joinedSections = sections.flatMap((section) => {
    if (!added[section]) return [];
    const names = Object.keys(added[section]).map(normaliseName);
    const kept = Object.entries(earlier?.[section] ?? {}).filter(([name]) => !names.includes(normaliseName(name)));
    return [[section, { ...Object.fromEntries(kept), ...added[section] }]];
  });
  return { ...earlier, ...added, name: earlier?.name ?? added.name, ...Object.fromEntries(joinedSections) };
}

export const packRoutes = [
  route({
    ...getByAnyLink,
    path: "/api/entries",
    operationId: "getEntries",
    summary: "Every trait, race, skill, item, spell, manoeuvre and condition that the caller may know of.",
    cost: 2,
    queue: "read",
    answer: answers.Entries,
    handle: async ({ adventure, as }) => ({ head: await adventure.head(), entries: await adventure.entries({ as }) }),
  }),
  route({
    method: "POST",
    path: "/api/sheet-reading",
    operationId: "readSheet",
    summary: "How the table's rules, as far as the caller may know them, read a sheet. It stores nothing.",
    access: "gm-or-player",
    queue: "read",
    body: requests.SheetRequest,
    answer: answers.SheetReading,
    async handle({ adventure, as, lang }, _, { sheet }) {
      const position = await adventure.position();
      const rulebook = rulebookFor(position, as);
      const isBasic = position.game.rules.includes("basic");
      const profile = profileOf(sheet, rulebook, isBasic);
      const usual = profileOf({ ...sheet, pv: undefined, pm: undefined }, rulebook, isBasic);
      const advice = adviceOn(sheet, rulebook);
      return {
        head: position.n,
        traits: writtenTraits(profile).map(traitState),
        granted: profile.traits.flatMap(({ grantedBy, ...trait }) =>
          grantedBy ? { ...traitState(trait), grantedBy } : [],
        ),
        maxPv: profile.maxPv,
        maxPm: profile.maxPm,
        usual: { pv: usual.maxPv, pm: usual.maxPm },
        magic: profile.traits.some(({ id }) => id && grantsMagic(rulebook, id)),
        advice: advice ? { ...advice, detail: adviceText(advice, lang) } : null,
      };
    },
  }),
  route({
    method: "GET",
    path: "/api/packs",
    operationId: "getPacks",
    summary: "The installed packs.",
    access: "gm",
    answer: answers.Packs,
    async handle({ adventure, lang }) {
      const { game, n: head } = await adventure.position();
      const packs = packsIn(game).map(({ hash, pack }) => ({
        name: pack.name,
        hash,
        public: pack.public === true,
        about: typeof pack.about === "object" ? pack.about[lang] : pack.about,
        entries: sum(sections.map((section) => Object.keys(pack[section] ?? {}).length)),
      }));
      return { head, packs };
    },
  }),
  route({
    method: "POST",
    path: "/api/packs",
    operationId: "installPack",
    summary: "Installs the bundled pack or one in YAML, or adds entries to one.",
    access: "gm",
    // The limit on a pack counts characters, and in JSON one takes up to three bytes.
    maxBody: 4 * limits.packBytes,
    body: requests.PackRequest,
    answer: answers.PackAccepted,
    async handle(call, _, body) {
      const { game, n } = await call.adventure.position();
      // Without `expected`, an entry that somebody else adds meanwhile would be lost.
      const { id, nonce, expected = "add" in body ? n : undefined, ...given } = body;
      const pack = "add" in given ? { pack: joined(packNamed(game, given.add.name), given.add) } : given;
      const accepted = await send(call, _, { command: { type: "InstallPack", ...pack }, id, expected, nonce });
      const changed = accepted.commits.flatMap(({ events }) =>
        events.flatMap((event) =>
          event.type === "SheetChanged" ? (game.characters[event.character]?.name ?? []) : [],
        ),
      );
      return { ...accepted, changed };
    },
  }),
  route({
    method: "GET",
    path: "/api/packs/{name}",
    operationId: "getPack",
    summary: "An installed pack as a YAML file, without its comments and examples.",
    access: "gm",
    cost: 4,
    queue: "read",
    parameters: z.object({ name: z.string().max(limits.name) }),
    answer: ["application/yaml"],
    async handle({ adventure }, { name }) {
      const pack = packNamed((await adventure.position()).game, name) ?? refuse({ code: "no-such-pack", name });
      const { writePack } = await import("@sumula/packs");
      return new Response(writePack(pack), { headers: { "Content-Type": "application/yaml; charset=utf-8" } });
    },
  }),
];
