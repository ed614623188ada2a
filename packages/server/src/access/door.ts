import { timingSafeEqual } from "node:crypto";
import { deny } from "../problems.ts";
import type { Route } from "../route.ts";
import type { Venue, Visit } from "../venue.ts";
import { hashOf } from "./links.ts";
import { Rate } from "./rate.ts";

const wrongTokensPerSecond = 10;

/** Who is knocking. */
export interface Caller {
  token: string | undefined;
  /** Their network address. Spectators share a link, and do not share its allowance. */
  from: string;
}

type Wanted = Pick<Route<never>, "access" | "cost">;

/** Lets a caller through to a route: by their token, their role and their pace. */
export class Door {
  readonly #rate: Rate;
  readonly #wrong = new Rate(wrongTokensPerSecond);

  constructor(requestsPerSecond: number) {
    this.#rate = new Rate(requestsPerSecond);
  }

  /** Wrong tokens from an address shut out only tokens that have not yet been seen to work from it. */
  #knock({ token, from }: Caller, cost: number | undefined) {
    const hash = hashOf(token ?? "");
    const key = `${hash} ${from}`;
    const isKnown = this.#rate.knows(key);
    if (isKnown) this.#rate.spend(key, cost);
    else this.#wrong.check(from);
    const welcome = () => isKnown || this.#rate.spend(key, cost);
    const turnAway = () => {
      this.#wrong.charge(from);
      return deny({ code: "unauthorized" });
    };
    return token ? { hash, welcome, turnAway } : turnAway();
  }

  byLink<T>(venue: Venue, caller: Caller, { access, cost }: Wanted, work: (visit: Visit) => Promise<T>): Promise<T> {
    const { hash, welcome, turnAway } = this.#knock(caller, cost);
    return venue.visit(hash, (visit) => {
      if (!visit) return turnAway();
      welcome();
      if (access === "gm" && visit.link.role !== "gm") deny({ code: "gm-only" });
      if (access === "commanders" && visit.link.role === "spectator") deny({ code: "read-only-link" });
      return work(visit);
    });
  }

  byKey(key: string, caller: Caller, { cost }: Wanted): void {
    const { hash, welcome, turnAway } = this.#knock(caller, cost);
    if (!timingSafeEqual(Buffer.from(hash), Buffer.from(hashOf(key)))) turnAway();
    welcome();
  }
}
