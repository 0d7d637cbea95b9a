// A stylelint rule: some declarations reach the oldest supported browsers only with -webkit-.
import stylelint from "stylelint";

const ruleName = "palpite/webkit-prefix";
const messages = stylelint.utils.ruleMessages(ruleName, {
  expected: (twin) => `Expected "${twin}" too`,
});

/** @type {stylelint.Rule<Record<string, RegExp>>} */
const rule = (valuesByProperty) => (root, result) => {
  root.walkDecls((node) => {
    const { prop, value, parent } = node;
    if (!valuesByProperty[prop]?.test(value)) return;
    const twin = `-webkit-${prop}: ${value}`;
    if (parent?.some((other) => other.toString() === twin)) return;
    stylelint.utils.report({ ruleName, result, node, message: messages.expected(twin) });
  });
};
rule.ruleName = ruleName;
rule.messages = messages;

export default stylelint.createPlugin(ruleName, rule);
