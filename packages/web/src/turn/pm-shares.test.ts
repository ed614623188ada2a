import { expect, test } from "vitest";
import { evenShares, reshared } from "./pm-shares.ts";

test.each([
  [5, 2, [3, 2]],
  [4, 3, [2, 1, 1]],
  [1, 3, [1, 1, 1]],
])("%i PM among %i targets are %j", (pm, targets, shares) => expect(evenShares(pm, targets)).toEqual(shares));

test.each([
  [[1, 1], 1, 3, [1, 3]],
  [[3, 2], 1, 4, [1, 4]],
  [[2, 2, 1], 2, 2, [2, 1, 2]],
])("in %j, with 5 PM at most, giving target %i a share of %i leaves %j", (shares, index, share, after) => {
  expect(reshared(shares, index, share, 5)).toEqual(after);
});
