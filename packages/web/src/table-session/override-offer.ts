import type { ProblemBody } from "@sumula/api";
import { explainRefusal } from "@sumula/wording";
import { lang, say } from "../ui/words.tsx";

/** The override that would let a refused action through, with the label of its button. */
export function offerIn(problem: ProblemBody | undefined): { flag: "extra" | "free"; label: string } | undefined {
  const flag = problem && "override" in problem && problem.override;
  const labels = {
    extra: say("Fazer como ação extra", "Do it as an extra action"),
    free: say("Fazer sem custo", "Do it for free"),
  };
  return flag ? { flag, label: labels[flag] } : undefined;
}

/** The refusal without its sentence on what to type, since a button does that. */
export const withoutOffer = (problem: ProblemBody): ProblemBody =>
  "override" in problem ? { ...problem, detail: explainRefusal({ ...problem, override: undefined }, lang) } : problem;
