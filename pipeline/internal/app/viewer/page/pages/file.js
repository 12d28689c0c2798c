/** @import { Page } from "../page.js" */
import { urlOf } from "../catalogue.js";
import { counted, h } from "../dom.js";

/**
 * An asset with no picture: a link to each file, and the text of an index.
 * @param {Page} page
 */
export async function open({ id, content, stage }) {
  for (const { path, bytes } of Object.values(content.asset(id).files)) {
    stage.append(h("p", {}, h("a", { href: urlOf(path), download: "" }, path), " ", h("small", {}, counted(bytes, "byte"))));
  }
  if (id.startsWith("index/")) stage.append(h("pre", {}, JSON.stringify(await content.describe(id), null, 2)));
}
