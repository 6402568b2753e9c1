// Keeps the style sheets to what Safari 16.5 understands, since many school iPads can have nothing newer.
// Whatever every browser had by the end of 2022 is allowed. Anything else must be listed here, or stand in @supports.

const SAFARI_HAS = ["accent-color", "container", "container-type", "outline", "paint-order"];
const HARMLESS_IF_IGNORED = ["forced-color-adjust", "resize", "scrollbar-width", "text-wrap"];

export default {
  plugins: ["stylelint-plugin-use-baseline"],
  rules: {
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        ignoreAtRules: ["container", "property"],
        ignoreFunctions: ["color-mix", "round"],
        ignoreProperties: Object.fromEntries([...SAFARI_HAS, ...HARMLESS_IF_IGNORED].map((name) => [name, ["/.*/"]])),
        ignoreSelectors: ["has", "nesting"],
        ignoreUnits: ["cqh", "cqw"],
      },
    ],
    // The rest are newer forms of old features, which the plugin cannot tell from the old ones.
    "selector-nested-pattern": [
      /^[^a-z]/i,
      { splitList: true, message: "Before 17.2, Safari needs & before a nested element name" },
    ],
    "declaration-property-value-disallowed-list": [
      {
        "/.*/": [/\(\s*from\s/], // relative colours
        content: [/\/\s*"[^"]*"$/], // text for screen readers: use var(--unspoken)
        "text-decoration": [/\s/], // more than the line: use the longhands
      },
      { message: (property, value) => `Safari 16.5 drops "${property}: ${value}"` },
    ],
  },
};
