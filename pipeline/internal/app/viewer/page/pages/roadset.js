/** @import { RoadGrid } from "kiln-runtime/grid" */
/** @import { Page } from "../page.js" */
import { loadRoadGrid } from "kiln-runtime/three";
import { Mesh, MeshStandardMaterial, PlaneGeometry } from "three";
import { meshoptDecoder } from "../space/space.js";
import { showStreamed } from "../space/streamed.js";

/** The rows and the columns that the sample of one class takes. */
const rows = 4, columns = 9;

/**
 * Lays a few of each class's pieces, and a road of each class across them all.
 * @param {RoadGrid} grid
 */
function laySample(grid) {
  const { classes } = grid.data;
  for (const [i, { name, traffic }] of classes.entries()) {
    const row = rows * i + 1;
    grid.lay([-classes.length * 2, row], [4, row], name);
    grid.lay([1, row - 1], [1, row + 2], name);
    grid.lay([1, row + 2], [3, row + 2], name);
    grid.lay([3, row + 2], [3, row], name);
    grid.set(5, row, { class: name, form: "slope", towards: "east" });
    for (const column of [6, 7]) grid.set(column, row, { class: name, level: 1, form: "bridge", towards: "east" });
    grid.set(8, row, { class: name, level: 1 });
    if (traffic !== "cars") continue;
    grid.set(1, row, { class: name, form: "lights" });
    grid.set(3, row, { class: name, form: "roundabout" });
  }
  for (const [i, { name }] of classes.entries()) grid.lay([-1 - 2 * i, 0], [-1 - 2 * i, rows * classes.length - 1], name);
}

/**
 * A sample of a roadset's pieces.
 * @param {Page<`roadset/${string}`>} page
 */
export function open(page) {
  const floor = new Mesh(new PlaneGeometry(1e4, 1e4).rotateX(-Math.PI / 2).translate(0, -0.1, 0), new MeshStandardMaterial({ color: "#8fb06a" }));
  return showStreamed(page, async (content, space) => {
    const grid = await loadRoadGrid(content, page.id, { meshoptDecoder, near: Infinity });
    const { tile, rise, classes } = grid.data;
    laySample(grid);
    space.scene.add(space.uncounted(floor));
    space.subject = () => ({ min: [-2 * classes.length * tile, 0, 0], max: [columns * tile, rise, rows * classes.length * tile] });
    return grid;
  });
}
