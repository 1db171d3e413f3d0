import { say } from "./words.js";

/** Also on a keyboard whose top row needs Shift, or has the digits of another script. */
const digitOf = event => (/^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1]);

/**
 * Lets keys act, until the signal is raised. `task.keys` has an action for each key, and `task.numbers()` one for each
 * number. A number that another begins with, as 10 does with 1, waits for Enter or a second digit, however long.
 */
export function listen(task, hint, signal) {
  let typed = "";
  const setTyped = digits => {
    if (digits !== typed) hint(digits && say("typing", { number: digits }));
    typed = digits;
  };

  function type(digit) {
    const numbers = task.numbers();
    const startingWith = digits => Object.keys(numbers).filter(number => number.startsWith(digits));
    const digits = startingWith(typed + digit).length > 0 ? typed + digit : digit;
    const isAmbiguous = startingWith(digits).length > 1;
    setTyped(isAmbiguous ? digits : "");
    if (!isAmbiguous) numbers[digits]?.();
  }

  function actionOf(event) {
    const digit = digitOf(event);
    if (digit) return () => type(digit);
    const begun = typed;
    if (event.key !== "Shift") setTyped("");
    if (begun && event.key === "Enter") return task.numbers()[begun];
    if (begun && event.key === "Backspace") return () => {};
    return event.key === " " && event.target.matches("button") ? undefined : task.keys[event.key];
  }

  function press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input")) return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  }

  document.addEventListener("keydown", press, { signal, capture: true });
  addEventListener("pointerdown", () => setTyped(""), { signal });
}
