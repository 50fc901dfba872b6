/** @import { Task } from "../../ui/task.js" */
import { h } from "../../ui/dom.js";
import { page } from "../../ui/page.js";
import { alert, button, field, form } from "../../ui/parts.js";

/**
 * @param {{ title: string, detail: string, label: string, submit: string, back?: string, kind?: string, otherWay?: { href: string, label: string } }} words
 * @param {Task} task
 * @param {(code: string) => Promise<void>} submit
 * @param {string} [warning]
 */
export function codeForm(words, task, submit, warning) {
  const props = {
    class: ["code", words.kind],
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  let code = "";
  return () =>
    page(
      { title: words.title, back: words.back },
      form(
        () => task.run(() => submit(code)),
        h(
          "div.card.stack",
          {},
          h("p", {}, words.detail),
          field(words.label, props, (typed) => (code = typed)),
        ),
        warning && h("p.notice", {}, warning),
        alert(task.failure),
        button(words.submit, { kind: "primary", off: task.isBusy }),
      ),
      words.otherWay && h("a.text-link", { href: words.otherWay.href }, words.otherWay.label),
    );
}
