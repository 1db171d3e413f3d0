// The questionnaire. It is checked here and not by the browser, whose messages would be in the browser's language.

import { el } from "../dom.js";
import { show } from "./pages.js";
import { close } from "./screen.js";
import { say } from "./words.js";

const LONGEST_TEXT = 500;

/** With a decimal comma too, and in Arabic, Persian, Devanagari, Bengali, Thai or full-width digits. */
function numberIn(text) {
  const zeros = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
  const latin = digit => zeros.map(zero => digit.charCodeAt(0) - zero).find(value => value >= 0 && value < 10) ?? digit;
  const plain = text.normalize("NFKC").replace(/\p{Nd}/gu, latin).replace("٫", ".");
  // In 1,000 the comma may as well set off thousands.
  return /^-?\d+(\.\d+|,(?!\d{3}$)\d+)?$/.test(plain) ? Number(plain.replace(",", ".")) : NaN;
}

function inputsOf({ name, type, choices }, label) {
  if (type === "choice") return choices.map(value => el("label", {}, el("input", { type: "radio", name, value }), el("bdi", {}, value)));
  const common = { name, dir: "auto", "aria-labelledby": label };
  return type === "number"
    ? el("input", { ...common, type: "text", autocomplete: "off", maxLength: 20 })
    : el("textarea", { ...common, rows: 3, maxLength: LONGEST_TEXT });
}

/** The value to send, and what is wrong with it if anything is. */
function check({ type, required, least, most }, text) {
  if (text === "") return { value: null, problem: required && say("form_missing") };
  if (type !== "number") return { value: text };
  const value = numberIn(text);
  const fits = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  return { value, problem: !fits && (least === null || most === null ? say("form_number") : say("form_range", { least, most })) };
}

/** Resolves to the answers by name. */
export async function fillIn(fields) {
  const groups = fields.map((field, i) => {
    const inputs = inputsOf({ ...field, name: `field-${i}` }, `label-${i}`);
    if (field.type === "number" && (field.least ?? -1) >= 0) inputs.inputMode = "decimal";
    return el("fieldset", {},
      el("legend", { id: `label-${i}` }, el("bdi", {}, field.prompt), !field.required && el("span.muted", {}, ` ${say("optional")}`)),
      inputs,
      el("p.problem", { role: "alert" }));
  });
  const form = el("form", { noValidate: true }, groups, el("div.actions", {}, el("button.button", {}, say("continue"))));
  await show(say("form_title"), form);
  return new Promise(resolve => {
    form.onsubmit = event => {
      event.preventDefault();
      const typed = new FormData(form);
      const checked = fields.map((field, i) => check(field, (typed.get(`field-${i}`) ?? "").trim()));
      checked.forEach(({ problem }, i) => (groups[i].lastChild.textContent = problem || ""));
      const wrong = groups[checked.findIndex(({ problem }) => problem)];
      if (wrong) return wrong.querySelector("input, textarea").focus();
      close();
      resolve(Object.fromEntries(fields.map(({ name }, i) => [name, checked[i].value])));
    };
  });
}
