// The editor of a building or a model: a click selects a part, a storey or a bay, and the panel changes it.

/** @import { Object3D } from "three" */
/** @import { Bounds } from "kiln-runtime/wire" */
/** @import { Page } from "../page.js" */
/** @import { Space } from "../space/space.js" */
/** @import { Entry } from "./entry.js" */
import { Box3, BoxGeometry, Mesh, MeshBasicMaterial, Vector3 } from "three";
import { ask } from "../api.js";
import { h, refill } from "../dom.js";
import { boxLines, Overlay } from "../space/overlays.js";
import { SourceDocument } from "./document.js";
import { Inspector } from "./inspector.js";
import { historyButtons } from "./toolbar.js";

/**
 * @param {Page} page
 * @param {Space} space
 * @param {Object3D} table What the model stands on.
 * @param {() => { object: Object3D, variant: Record<string, string> } | undefined} shown
 */
export async function editParts(page, space, table, shown) {
  const source = await SourceDocument.open(page), { selection } = source, box = new Overlay("#27e6ff", true);
  const tint = new Mesh(new BoxGeometry(), new MeshBasicMaterial({ color: "#27e6ff", transparent: true, opacity: 0.22, depthWrite: false }));
  const parentOf = (/** @type {Entry} */ entry) => source.root.get(...entry.path.slice(0, -1));
  const inspector = new Inspector(source, {
    canRename: ({ path }) => path.length === 2 && path[0] === "parts",
    remove: (entry) => source.edit(entry.remove(), { select: parentOf(entry).path }),
    duplicate(entry) {
      const parent = parentOf(entry), name = parent.tree?.kind === "list" ? String(Number(entry.key) + 1) : parent.freshName(entry.key);
      return source.edit([{ do: "copy", path: entry.path, name }], { select: [...parent.path, name] });
    },
  }, page.signal);
  /** What lies under the last click, from the part down to the bay. @type {{ path: string[], bounds?: Bounds }[]} */
  let regions = [];
  let asked = 0;

  function outline() {
    const found = regions.find(({ path }) => String(path) === String(selection.path));
    box.draw(found?.bounds ? boxLines(found.bounds) : []);
    if (found?.bounds) {
      const bounds = new Box3(new Vector3(...found.bounds.min), new Vector3(...found.bounds.max)).expandByScalar(0.08);
      bounds.getCenter(tint.position);
      bounds.getSize(tint.scale);
    }
    space.touch();
  }

  /** @param {number[] | undefined} at */
  async function findRegions(at) {
    const call = ++asked, found = at && (await ask("regions", { ...shown()?.variant, at: JSON.stringify(at) }));
    if (call === asked) regions = found ?? [];
  }

  space.onClick(async (pixel) => {
    const model = shown()?.object, [hit] = model ? space.rayAt(pixel).intersectObject(model) : [];
    const at = hit && table.worldToLocal(hit.point).toArray();
    await findRegions(at);
    selection.set(regions.at(-1)?.path ?? [], { at });
  });
  const toolbar = h("div", { className: "toolbar" }), listButtons = () => refill(toolbar, ...historyButtons(source));
  listButtons();
  source.listen(listButtons);
  source.listen(outline);
  selection.listen(outline);
  selection.listen(() => selection.path.length && inspector.element.scrollIntoView({ block: "nearest" }));
  // What comes with Kiln, or from a kit, has no document of its own to edit.
  inspector.element.hidden = toolbar.hidden = !source.file;
  table.add(space.uncounted(box.add(tint)));
  page.stage.append(toolbar);
  page.onBuild(() => source.reload());
  return {
    panel: inspector.element,
    /** Finds what is selected again, in another build or another variant. */
    async refresh() {
      await findRegions(page.controls.get("at")?.split("_").map(Number));
      outline();
    },
  };
}
