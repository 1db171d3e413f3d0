// Pictures, cut from the atlases that Atlas.java makes.
import { content, mapped } from "content";
import { el } from "parts/dom";

const LARGEST_COARSE = 32;

export async function loadAtlases() {
  const { thumbnails, gallery } = content;
  const atlases = [
    thumbnails,
    gallery?.draws,
    gallery?.reconstructions?.seen,
    gallery?.reconstructions?.redrawn,
    ...(gallery?.transfers ?? []).map((transfer) => transfer.grid),
  ];
  await Promise.all(atlases.filter(Boolean).map(load));
}

async function load(atlas) {
  const image = el("img", { src: atlas.url });
  await image.decode();
  atlas.bitmap = await createImageBitmap(image);
}

export function drawTile(context, atlas, index, x, y, width, height) {
  const left = (index % atlas.columns) * atlas.width;
  const top = Math.floor(index / atlas.columns) * atlas.height;
  context.drawImage(atlas.bitmap, left, top, atlas.width, atlas.height, x, y, width, height);
}

export const isCoarse = (atlas) => Math.max(atlas.width, atlas.height) <= LARGEST_COARSE;

export function tile(atlas, index, description) {
  const { width, height } = atlas;
  const canvas = el("canvas.tile", { width, height, role: "img", ariaLabel: description, title: description });
  canvas.classList.toggle("coarse", isCoarse(atlas));
  drawTile(canvas.getContext("2d"), atlas, index, 0, 0, width, height);
  return canvas;
}

/** An image's file name, to go under its thumbnail. */
export const caption = (item) => el("p.note.caption.clipped", { title: content.ids[item] }, content.ids[item].split("/").at(-1));

/** An item's thumbnail or id. For an item on the maps it is a button, which sends up a "pick" event. */
export function itemButton(item) {
  const id = content.ids[item];
  const tag = item < mapped ? "button" : "span";
  const element = content.thumbnails
    ? el(`${tag}.item`, {}, tile(content.thumbnails, item, id))
    : el(`${tag}.item.named.clipped`, { title: id }, id);
  if (item < mapped) {
    element.onclick = () => element.dispatchEvent(new CustomEvent("pick", { detail: item, bubbles: true }));
  }
  return element;
}
