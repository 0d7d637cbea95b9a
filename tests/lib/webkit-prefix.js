// A stylelint rule: some declarations reach the oldest supported browsers only with -webkit-.
import stylelint from "stylelint";

const ruleName = "palpite/webkit-prefix";

/** @type {stylelint.Rule<Record<string, RegExp>>} */
const rule = (valuesByProperty) => (root, result) => {
  root.walkDecls((node) => {
    const { prop, value, parent } = node;
    if (!valuesByProperty[prop]?.test(value)) return;
    const twin = `-webkit-${prop}: ${value}`;
    if (parent?.some((other) => other.toString() === twin)) return;
    stylelint.utils.report({ ruleName, result, node, message: `Expected "${twin}" too` });
  });
};
rule.ruleName = ruleName;
rule.messages = {};

export default stylelint.createPlugin(ruleName, rule);
