export const pageStyle = `
:root { color-scheme: light dark; --paper: #faf7f1; --card: #fff; --ink: #26221c; --dim: #6b6458; --rule: #e2dbcd;
  --accent: #9c3a1c; --good: #1f6f3f; --bad: #b3261e; --critical: #8031a7; --gap: #1c6291 }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #191714; --card: #231f1b; --ink: #ece6da; --dim: #a59d8e; --rule: #3a352d;
    --accent: #f09a6c; --good: #74cf95; --bad: #ff8a80; --critical: #d7a3f5; --gap: #7cbdea } }
* { box-sizing: border-box }
body { max-width: 50rem; margin: 0 auto; padding: 2rem 1rem 4rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
h1, h2, h3, blockquote { font-family: "Iowan Old Style", Palatino, Georgia, serif }
h1 { margin: 0; font-size: 2.6rem; line-height: 1.1; color: var(--accent) }
h2 { margin: 2.8rem 0 1rem; padding-bottom: .3rem; border-bottom: 2px solid var(--accent); font-size: 1.6rem }
h3 { margin: 2rem 0 .6rem; font-size: 1.3rem }
h4 { margin: 1.3rem 0 .3rem; padding-bottom: .15rem; border-bottom: 1px solid var(--rule); color: var(--accent); font-size: .95rem }
p { margin: .15rem 0 }
header p { margin: .3rem 0 .8rem; color: var(--dim) }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem }
a { color: var(--accent) }
blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid var(--accent); font-size: 1.1rem; font-style: italic }
.deed, .detail, .note { padding-left: 3rem; position: relative }
.deed { margin-top: .6rem }
.detail { font-size: .92rem }
.at { position: absolute; left: 0; top: .2rem; color: var(--dim); font-size: .75rem; white-space: nowrap }
.name, .total { font-weight: 600 }
.dim { color: var(--dim) } .number { color: var(--gap) } .good { color: var(--good) } .bad { color: var(--bad) }
.critical { color: var(--critical) }
.die { display: inline-block; min-width: 1.45em; margin: 0 1px; border: 1.5px solid var(--ink); border-radius: .3em;
  background: var(--card); font-size: .88em; font-weight: 700; line-height: 1.3; text-align: center }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: .7rem; margin: 1rem 0 }
figure, article { margin: 0; padding: .6rem .8rem; border: 1px solid var(--rule); border-radius: .6rem;
  background: var(--card); break-inside: avoid }
figcaption { display: flex; justify-content: space-between; gap: 1rem; font-size: .9rem }
figcaption b { white-space: nowrap }
figure.pv { --trace: var(--accent) } figure.gap { --trace: var(--gap) }
svg { display: block; width: 100% } svg text { fill: var(--dim); font-size: 11px }
.grid { stroke: var(--rule) } .area { fill: var(--trace); opacity: .14 }
.trace { fill: none; stroke: var(--trace); stroke-width: 2; stroke-linejoin: round }
article { margin: .8rem 0; padding: .9rem 1rem } article h3 { margin: 0 0 .4rem; font-size: 1.1rem }
ul { margin: .2rem 0; padding-left: 1.2rem; font-size: .92rem }
.scroll { margin-bottom: .8rem; overflow-x: auto; background:
  linear-gradient(var(--paper), var(--paper)) right / 2rem 100% no-repeat local,
  linear-gradient(to left, var(--dim), transparent) right / .7rem 100% no-repeat }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; overflow-wrap: normal }
th, td { padding: .3rem .45rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap }
th:first-child, th:last-child, td:last-child { text-align: left }
code { display: block; margin-top: .6rem; padding: .7rem .9rem; border: 1px dashed var(--dim); border-radius: .5rem;
  background: var(--card); font-size: .88rem; user-select: all }
`;
