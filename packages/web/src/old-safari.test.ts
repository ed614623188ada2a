import { expect, test } from "vitest";
import { tooNewInScript, tooNewInStyles } from "../old-safari.ts";

test.each([
  'x=new RegExp("(?<=a)b")',
  "x=/(?<!a)b/",
  'x=new RegExp("[a--b]","gv")',
  "x=AbortSignal.timeout(1)",
  'x=new BroadcastChannel("a")',
  "x=navigator.locks",
  "x=crypto.randomUUID()",
  "x=new Intl.DurationFormat",
  "x.showPopover()",
  "x=requestIdleCallback(y)",
])("the build refuses the script %s", (script) => expect(tooNewInScript(script)).not.toEqual([]));

test.each([
  "a{&:hover{top:0}}",
  "a{color:color-mix(in srgb,red,blue)}",
  "a{height:92dvh}",
  "a:has(b){top:0}",
  "@layer a{a{top:0}}",
  "@container (min-width:1px){a{top:0}}",
  "@media (width<1px){a{top:0}}",
  "a{text-wrap:balance}",
  "a{overflow:clip}",
])("the build refuses the styles %s", (styles) => expect(tooNewInStyles(styles)).not.toEqual([]));

test("the build accepts what Safari 15 has", () => {
  expect(tooNewInScript("x=new AbortController;y=/(?<name>a)(?!b)/;crypto.getRandomValues(z)")).toEqual([]);
  expect(tooNewInStyles("a:is(b):hover{inset:0;display:grid;width:min(1px,2vw)}")).toEqual([]);
});
