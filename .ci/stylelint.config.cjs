module.exports = {
  extends: "stylelint-config-standard",
  rules: {
    // It compares selectors that never match the same element, and would have the rules sorted by
    // specificity instead of by the part of the page that they style.
    "no-descending-specificity": null,
    // Chromium aligns a formula in a table's cell only by its own keyword.
    "declaration-property-value-no-unknown": [true, { ignoreProperties: { "text-align": "-webkit-right" } }],
  },
};
