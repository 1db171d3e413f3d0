import { content, mapped } from "content";
import { byId, el } from "parts/dom";
import { quoted, whole } from "parts/words";

/** Finds an id from any part of it, in any letter case. Searching again goes on to the next match. */
export function offerSearch(find) {
  const ids = content.ids.slice(0, mapped);
  const folded = (text) => text.normalize().toLowerCase();
  const field = byId("search").querySelector("input");
  const status = byId("found");
  let turn = 0;

  function search() {
    const wanted = field.value.trim();
    if (wanted === "") return;
    const containing = d3.range(mapped).filter((item) => folded(ids[item]).includes(folded(wanted)));
    const matches = d3.sort(containing, (item) => ids[item] !== wanted);
    if (matches.length === 0) {
      const where = mapped < content.overview.subjects ? "in the map's sample" : "on the map";
      status.textContent = `No id ${where} contains ${quoted(wanted)}.`;
      return;
    }
    const index = turn++ % matches.length;
    status.textContent = matches.length > 1 ? `Match ${index + 1} of ${whole(matches.length)}. Enter shows the next.` : "";
    find(matches[index]);
  }

  byId("ids").append(...ids.map((value) => el("option", { value })));
  byId("search").onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  field.oninput = ({ inputType }) => {
    turn = 0;
    status.textContent = "";
    const isFromTheList = inputType === undefined || inputType === "insertReplacementText";
    if (isFromTheList) search();
  };
}
