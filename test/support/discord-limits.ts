// The limits that Discord documents for what a bot sends. Each function gives the ones that a body breaks.

const within = (what, value, least, most) => {
  const length = typeof value === "number" ? value : (value?.length ?? 0);
  return length >= least && length <= most ? [] : [`${what} is ${length}, not ${least} to ${most}`];
};
const distinct = (what, values) => (new Set(values).size === values.length ? [] : [`${what} repeat`]);
const unless = (holds, breach) => (holds ? [] : [breach]);

function componentBreaches({ type, custom_id, label, options, placeholder, max_values = 1, max_length = 1 }) {
  const id = within("custom_id", custom_id, 1, 100);
  if (type === 2) return [...id, ...within("a button's label", label, 1, 80)];
  if (type === 4)
    return [...id, ...within("max_length", max_length, 1, 4000), ...within("placeholder", placeholder, 0, 100)];
  if (type !== 3) return [`component type ${type}`];
  return [
    ...id,
    ...within("placeholder", placeholder, 0, 150),
    ...within("options", options, 1, 25),
    ...within("max_values", max_values, 1, options.length),
    ...within(
      "defaults",
      options.filter((one) => one.default),
      0,
      max_values,
    ),
    ...distinct(
      "option values",
      options.map(({ value }) => value),
    ),
    ...options.flatMap((one) => [
      ...within("an option's label", one.label, 1, 100),
      ...within("an option's value", one.value, 1, 100),
      ...within("an option's description", one.description, 0, 100),
    ]),
  ];
}

export function messageBreaches({ content, components: rows = [], nonce, allowed_mentions }) {
  const all = rows.flatMap(({ components }) => components);
  return [
    ...within("content", content?.trim(), 1, 2000),
    ...within("nonce", nonce, 0, 25),
    ...within("mentioned users", allowed_mentions?.users, 0, 100),
    ...within("rows", rows, 0, 5),
    ...rows.flatMap(({ components }) =>
      within("a row", components, 1, components.every(({ type }) => type === 2) ? 5 : 1),
    ),
    ...distinct(
      "custom_ids",
      all.map(({ custom_id }) => custom_id),
    ),
    ...all.flatMap(componentBreaches),
  ];
}

export const modalBreaches = ({ custom_id, title, components }) => [
  ...within("custom_id", custom_id, 1, 100),
  ...within("title", title, 1, 45),
  ...within("a modal's components", components, 1, 5),
  ...distinct(
    "custom_ids",
    components.map(({ component }) => component.custom_id),
  ),
  ...components.flatMap(({ label, component }) => [...within("label", label, 1, 45), ...componentBreaches(component)]),
];

export const choiceBreaches = ({ choices = [] }) => [
  ...within("choices", choices, 0, 25),
  ...choices.flatMap(({ name, value }) => [
    ...within("a choice's name", name, 1, 100),
    ...within("a choice's value", value, 1, 100),
  ]),
];

function namedBreaches(one) {
  const names = [one.name, ...Object.values(one.name_localizations ?? {})];
  const descriptions = [one.description, ...Object.values(one.description_localizations ?? {})];
  const { options = [] } = one;
  return [
    ...names.flatMap((name) =>
      unless(/^[-_'\p{L}\p{N}]{1,32}$/u.test(name) && name === name.toLowerCase(), `the name ${name}`),
    ),
    ...descriptions.flatMap((text) => within("description", text, 1, 100)),
    ...choiceBreaches(one),
    ...unless(!(one.autocomplete && one.choices), "autocomplete with choices"),
    ...within("options", options, 0, 25),
    ...distinct(
      "option names",
      options.map(({ name }) => name),
    ),
    ...unless(
      options.every(({ required }, at) => !required || at === 0 || options[at - 1].required),
      "a required option after an optional one",
    ),
    ...options.flatMap(namedBreaches),
  ];
}

export const commandBreaches = (commands) => [
  ...within("commands", commands, 0, 100),
  ...distinct(
    "command names",
    commands.map(({ name }) => name),
  ),
  ...commands.flatMap(namedBreaches),
];
