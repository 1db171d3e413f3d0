import { content } from "content";
import { offerChoice } from "parts/choice";
import { byId, el } from "parts/dom";
import { caption, itemButton } from "parts/tiles";
import { sentences } from "parts/words";
import { learnedNothing } from "verdict";

export function showDimensions() {
  const spaces = content.dimensions;
  if (spaces.length === 0 || learnedNothing) return byId("axes").remove();
  offerChoice(byId("axes-question"), "Question", spaces.map((space) => space.question), (index) => {
    byId("axes-intro").textContent = spaces[index].caption;
    byId("axes-list").replaceChildren(...spaces[index].rows.map(row));
  });
}

const row = ({ number, facts, follows, unsure, lowest, highest }) =>
  el(unsure ? "li.unsure" : "li", {},
    el("header", {},
      el("h3", {}, `Dimension ${number}`),
      el("p.note", {}, sentences(`${facts}.`, follows && `Follows ${follows}.`))),
    lowest.length > 0 ? [end("Low", lowest), end("High", highest)] : end("Top", highest));

const end = (name, items) =>
  el(name === "Top" ? "div.end.top" : "div.end", {},
    el("span.note", {}, name),
    el("ol", {}, items.map((item) => el("li", {}, itemButton(item), caption(item)))));
