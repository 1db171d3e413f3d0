import { el } from "./dom.js";

/** The researcher's Markdown, which the server has turned into HTML with every tag of its own escaped. */
export function prose(html, tag = "div") {
  const made = el(`${tag}.prose`, { dir: "auto", innerHTML: html });
  made.querySelectorAll("a").forEach(link => (link.target = "_blank"));
  return made;
}
