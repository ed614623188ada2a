/**
 * The version of the rules that decides a new action. It goes up by one in a release that adds an entry, or that would
 * decide, permit or show any released action differently.
 */
export const currentVersion: number = 2;
