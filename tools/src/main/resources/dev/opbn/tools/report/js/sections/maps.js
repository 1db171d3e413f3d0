import { content, mapped } from "content";
import { byLabel, byNumber, plain } from "maps/colouring";
import { inspect, playChosen } from "maps/inspector";
import { offerSearch } from "maps/search";
import { createView } from "maps/view";
import { offerChoice } from "parts/choice";
import { byId, el } from "parts/dom";
import { roughPercent, sentences, whole } from "parts/words";
import { learnedNothing } from "verdict";

export function showMaps() {
  const { spaces, labels, thumbnails } = content;
  const state = { space: spaces[0], projection: spaces[0].projections[0], chosen: 0, colouring: plain, withMarks: true };
  const view = createView(byId("map"), state, choose);
  let layout = 0;

  const colourings = [
    { name: "nothing", make: () => plain },
    ...labels.map((label) => ({ name: label.name, make: () => byLabel(label, view.changeShown) })),
  ];
  const byUncertainty = { name: "uncertainty", make: () => byNumber(state.space.uncertainty, roughPercent) };
  if (state.space.uncertainty) colourings.push(byUncertainty);
  const chosenColouring = () => colourings[byId("colour-by").selectedIndex];

  function recolour() {
    state.colouring = chosenColouring().make();
    byId("legend").replaceChildren(...state.colouring.legend);
    view.refresh();
  }

  function choose(item) {
    state.chosen = item;
    inspect(item, state.space);
    playChosen();
    view.refresh();
  }

  function find(item) {
    choose(item);
    if (state.projection.places[item]) view.centreOn(item);
    else byId("found").textContent = "No given answer names this item, so it is not in this layout.";
  }

  function project() {
    state.projection = state.space.projections[layout];
    byId("map-caption").textContent = state.projection.caption;
    byId("found").textContent = "";
    view.changeProjection();
  }

  byId("map-intro").textContent = introduction();
  byId("marks-name").textContent = thumbnails ? "Pictures" : "Ids";
  byId("show-marks").onchange = ({ target }) => {
    state.withMarks = target.checked;
    view.refresh();
  };
  byId("colour-by").append(...colourings.map(({ name }) => el("option", {}, name)));
  byId("colour-by").onchange = recolour;
  byId("colour-by").parentElement.hidden = colourings.length === 1;
  offerSearch(find);
  offerChoice(byId("question"), "Question", spaces.map((space) => space.question), (index) => {
    state.space = spaces[index];
    if (chosenColouring() === byUncertainty) recolour();
    inspect(state.chosen, state.space);
    project();
  });
  offerChoice(byId("projection"), "Layout", state.space.projections.map(({ name }) => name), (index) => {
    layout = index;
    project();
  });
  document.addEventListener("pick", ({ detail: item, target }) => {
    if (!byId("maps").contains(target)) {
      byId("maps").scrollIntoView();
      byId("map").focus({ preventScroll: true });
    }
    find(item);
  });
}

function introduction() {
  const { spaces, thumbnails, overview } = content;
  return sentences(
    learnedNothing && "The model is no better than guessing, so read nothing into this map.",
    spaces.length > 1 ? "Each question has a map of its own." : "Items that lie close are alike to the model.",
    "Click an item to see its nearest neighbours.",
    mapped < overview.subjects &&
      `This is a random sample of ${whole(mapped)} of the ${whole(overview.subjects)} items; the search keeps to it.`,
    thumbnails && !overview.itemsGiven && "The pictures are the model's own redrawings of the items.",
  );
}
