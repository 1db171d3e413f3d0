import { content } from "content";
import { byId, el } from "parts/dom";
import { heatMap } from "parts/heat-map";
import { counted, listed } from "parts/words";

const MOST_NAMED = 8;

const { masks } = content;
const usersOf = (h) => masks.filter((mask) => mask.used.includes(h));
const named = (dimensions) =>
  dimensions.length <= MOST_NAMED ? listed(dimensions.map((h) => `z${h}`)) : counted(dimensions.length, "dimension");

export function showMasks() {
  if (masks.length === 0) return byId("masks").remove();
  const all = d3.range(content.overview.dimensions);
  // Each question's own dimensions come together, then the shared ones, then the rest.
  const block = (h) => {
    const users = usersOf(h);
    return users.length === 1 ? masks.indexOf(users[0]) : masks.length + Number(users.length === 0);
  };
  const order = d3.sort(all, block, (h) => -d3.max(masks, (mask) => mask.weights[h]));
  byId("mask-map").append(...heatMap("Masks", masks.map((mask) => ({ ...mask, name: mask.question })), order));

  const unused = all.filter((h) => usersOf(h).length === 0).length;
  byId("ownership").append(...masks.map((mask) => el("li", {}, el("strong", {}, mask.question), ` ${ownership(mask)}.`)));
  if (unused > 0) byId("ownership").append(el("li", {}, `No question relies on the other ${counted(unused, "dimension")}.`));
}

function ownership(mask) {
  const own = mask.used.filter((h) => usersOf(h).length === 1);
  const shares = masks
    .filter((other) => other !== mask)
    .map((other) => ({ other, common: mask.used.filter((h) => other.used.includes(h)) }))
    .filter(({ common }) => common.length > 0)
    .map(({ other, common }) => `${named(common)} with ${other.question}`);
  const owns = own.length > 0 ? `owns ${named(own)}` : "owns no dimension alone";
  return shares.length > 0 ? `${owns}. It shares ${shares.join("; ")}` : owns;
}
