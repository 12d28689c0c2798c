/** @import { Content } from "kiln-runtime" */
/** @import { Level, NavigationTile, Vec3 } from "kiln-runtime/wire" */
import { Line, World } from "kiln-runtime/world";
import { BufferGeometry, CylinderGeometry, Group, Mesh, MeshBasicMaterial, Vector3 } from "three";
import { h } from "../dom.js";
import { Overlay } from "./overlays.js";

/** Ground, pavement, crossing and road. */
const areaColors = ["#19d3a2", "#3aa0ff", "#ffd21f", "#ff5a4f"];

/** The mesh may lie this far under its floor, so it is drawn that much higher. */
const lift = 0.17;

/** Tiles are shown within so many metres of what the camera faces. */
const reach = 160;

const lifted = (/** @type {number[]} */ [x, y, z]) => new Vector3(x, y + lift, z);

/**
 * Bars along a line, which show through walls.
 * @param {Vector3[]} points
 * @param {MeshBasicMaterial} material
 */
function bars(points, material) {
  return points.slice(1).map((to, i) => {
    const bar = new Mesh(new CylinderGeometry(0.14, 0.14, to.distanceTo(points[i]), 6).rotateX(Math.PI / 2), material);
    bar.position.lerpVectors(points[i], to, 0.5);
    bar.lookAt(to);
    bar.renderOrder = 2;
    return bar;
  });
}

/** The navigation mesh in the colours of its areas, and the path between the last two clicks. */
export class NavigationOverlay extends Group {
  #areas = areaColors.map((color) => new Mesh(new BufferGeometry(), new MeshBasicMaterial({ color, transparent: true, opacity: 0.4, depthWrite: false })));
  #edges = new Overlay("#0b2a3a");
  #links = new Overlay("#ff4fd8", true);
  #path = new Group();
  #ink = new MeshBasicMaterial({ color: "#ff2fa0", depthTest: false, transparent: true });
  /** @type {World | undefined} */
  #world;
  /** @type {Vec3[]} */
  #ends = [];
  #calls = 0;
  /** Says what to do, or what was found. */
  note = h("p", { className: "path", hidden: true });

  constructor() {
    super();
    this.visible = false;
    this.add(...this.#areas, this.#edges, this.#links, this.#path);
  }

  /**
   * @param {boolean} wanted
   * @param {Content} content
   * @param {Level} level
   * @param {Vector3} around
   */
  async show(wanted, content, level, around) {
    const { navigation, cell_size: size } = level, call = ++this.#calls;
    this.visible = wanted && navigation !== undefined;
    this.note.hidden = !this.visible;
    if (!navigation || !wanted) return;
    if (this.#world?.data !== level) this.#world = new World(content, level);
    const near = (navigation.cells ?? []).filter(({ at: [x, z] }) => Math.hypot((x + 0.5) * size - around.x, (z + 0.5) * size - around.z) < reach + size);
    /** @type {NavigationTile[]} */
    const tiles = await Promise.all(near.map(({ data }) => content.json(data)));
    if (call !== this.#calls) return;
    const triangles = tiles.flatMap((tile, i) => {
      const [column, row] = near[i].at;
      const points = tile.points.map(([x, y, z]) => lifted([(column + x / navigation.side) * size, y / 100, (row + z / navigation.side) * size]));
      return tile.triangles.map(([a, b, c, area]) => ({ area, corners: [points[a], points[b], points[c]] }));
    });
    for (const [area, mesh] of this.#areas.entries()) {
      mesh.geometry.dispose();
      mesh.geometry = new BufferGeometry().setFromPoints(triangles.flatMap((triangle) => (triangle.area === area ? triangle.corners : [])));
    }
    this.#edges.draw(triangles.flatMap(({ corners: [a, b, c] }) => [a, b, b, c, c, a]));
    this.#links.draw(tiles.flatMap(({ links = [] }) => links.flatMap(({ from, to }) => [lifted(from), lifted(to)])));
    await this.#trace();
  }

  /** Starts a path, or ends the one that has been started. @param {Vec3} point */
  click(point) {
    this.#ends = this.#ends.length === 1 ? [this.#ends[0], point] : [point];
    return this.#trace();
  }

  async #trace() {
    const ends = this.#ends, points = ends.length === 2 ? await this.#world?.path(ends[0], ends[1]) : undefined;
    if (ends !== this.#ends) return;
    this.#path.traverse((bar) => bar instanceof Mesh && bar.geometry.dispose());
    this.#path.clear();
    const posts = ends.map(([x, y, z]) => [new Vector3(x, y, z), new Vector3(x, y + 2, z)]);
    for (const line of [...posts, points?.map(lifted) ?? []]) for (const bar of bars(line, this.#ink)) this.#path.add(bar);
    const outcome = points ? `The walk is ${new Line(points).length.toFixed(1)} m.` : "There is no way on foot.";
    this.note.textContent = ["Click two places for the path between them.", "Click where the path should end.", outcome][ends.length];
  }
}
