/** @import { Building, Model, Prefab } from "kiln-runtime/wire" */
/** @import { Page, Update } from "../page.js" */
import { loadModel } from "kiln-runtime/three";
import { AnimationMixer, CircleGeometry, Color, Group, MathUtils, Mesh, MeshStandardMaterial, Vector3 } from "three";
import { section } from "../dom.js";
import { anchorLines, colliderLines, Overlay } from "../space/overlays.js";
import { hours, meshoptDecoder, shade, Space } from "../space/space.js";

/** @typedef {Awaited<ReturnType<typeof loadModel>>} Loaded */

/** Controls that choose another mesh. The rest change the one that is shown. */
const choosing = ["tier", "design", "variant", "stage", "far form"];

/**
 * @template T
 * @param {T[]} list
 */
const distinct = (list) => [...new Set(list)];

/** @param {Prefab} prefab */
const storeysOf = ({ ranges = [] }) => Math.max(0, ...ranges.map((range) => range.storey));

/**
 * Opens the doors by a share of their swing, and spins the wheels to an angle.
 * @param {Loaded} model
 * @param {{ doors: number, steer: number, spin: number }} pose
 */
function move(model, { doors, steer, spin }) {
  for (const { name, kind, axis, range = [0, 60], steers } of /** @type {Model} */ (model.data).joints ?? []) {
    const swing = Math.abs(range[0]) > Math.abs(range[1]) ? range[0] : range[1], node = model.joint(name);
    const degrees = { door: doors * swing, wheel: spin, steering: 4 * steer, limb: undefined }[kind];
    if (!node || degrees === undefined) continue;
    node.rotation.set(0, steers ? MathUtils.degToRad(steer) : 0, 0);
    node.rotateOnAxis(new Vector3(...axis), MathUtils.degToRad(degrees));
  }
}

/**
 * A building or a model, on a turntable.
 * @param {Page<`building/${string}` | `model/${string}`>} page
 * @returns {Promise<Update>}
 */
export async function open(page) {
  const { id, panel, controls, signal } = page, space = new Space(page), table = new Group();
  const floor = new Mesh(new CircleGeometry(1, 96).rotateX(-Math.PI / 2), new MeshStandardMaterial({ color: "#c9ccc4" }));
  const colliders = new Overlay("#00b7ff", true), anchors = new Overlay("#ff4fd8", true);
  let { content } = page, spin = 0, latest = 0;
  /** @type {Loaded | undefined} */
  let model;
  /** @type {AnimationMixer | undefined} */
  let mixer;
  space.scene.add(table.add(Object.assign(floor, { receiveShadow: true }), colliders, anchors));
  signal.addEventListener("abort", () => model?.dispose());

  function dress() {
    if (!model) return;
    const { data, clips, object } = model, top = controls.number("storeys", Infinity);
    model.paint(controls.paints(model.paintGroups));
    model.hide((storey) => storey > top);
    space.light((model.hour = controls.number("hour", hours.usual)));
    colliders.draw(controls.on("colliders") ? (data.colliders ?? []).flatMap(colliderLines) : []);
    anchors.draw(controls.on("anchors") ? (data.anchors ?? []).flatMap(anchorLines) : []);
    const clip = clips.find(({ name }) => name === controls.chosen("clip", clips.map((each) => each.name).concat("none")));
    mixer?.stopAllAction();
    mixer = clip && new AnimationMixer(object);
    if (clip) mixer?.clipAction(clip).play();
    move(model, { doors: controls.number("doors", 0), steer: controls.number("steer", 0), spin });
  }

  /** Narrows a building's variants, one control after another. @param {Building} building */
  function choices({ variants = [] }) {
    return /** @type {const} */ (["tier", "design", "variant"]).map((field) => {
      const options = distinct(variants.map((variant) => variant[field])), chosen = controls.chosen(field, options);
      variants = variants.filter((variant) => variant[field] === chosen);
      return { field, options, variant: variants[0] };
    });
  }

  async function load() {
    const call = ++latest, description = await content.describe(id), chosen = choices(/** @type {Building} */ (description));
    const data = chosen[2].variant ?? /** @type {Model} */ (description), { joints = [] } = /** @type {Model} */ (description);
    const stages = ["finished", ...(data.stages ?? []).map((_, i) => String(i + 1))], stage = data.stages?.[Number(controls.chosen("stage", stages)) - 1];
    const next = await loadModel(content, id, { meshoptDecoder, variant: data.name, progress: stage?.progress, form: controls.on("far form") ? "far" : "near" });
    if (call !== latest || signal.aborted) return next.dispose();
    if (!model) space.frame(data.bounds, 0.7);
    model?.dispose();
    model = next;
    shade(model.object);
    table.add(model.object);
    const { min, max } = data.bounds, storeys = storeysOf(data), has = (/** @type {string} */ kind) => joints.some((joint) => joint.kind === kind);
    floor.scale.setScalar(1.1 * Math.hypot(Math.max(-min[0], max[0]), Math.max(-min[2], max[2])));
    floor.position.y = Math.min(min[1], 0) - 0.002 * floor.scale.x;
    const factory = (/** @type {string} */ group) => `#${new Color(...(data.ranges?.find((range) => range.paint === group)?.color ?? [1, 1, 1])).getHexString()}`;
    panel.replaceChildren(
      section("Variant", ...chosen.map(({ field, options }) => controls.select(field, options)), controls.select("stage", stages)),
      section("Paint", ...model.paintGroups.map((group) => controls.paint(group, factory(group)))),
      section("Motion",
        controls.select("clip", model.clips.map((clip) => clip.name).concat("none")),
        has("door") && controls.slider("doors", { max: 1, step: 0.01, usual: 0, format: (share) => `${Math.round(100 * share)}%` }),
        joints.some((joint) => joint.steers) && controls.slider("steer", { min: -35, max: 35, usual: 0, format: (degrees) => `${degrees}°` }),
        has("wheel") && controls.toggle("wheels turn", true)),
      section("Show", controls.slider("hour", hours), storeys > 1 && controls.slider("storeys", { min: 1, max: storeys, usual: storeys }),
        ...["turntable", "far form", "colliders", "anchors"].map((name) => controls.toggle(name))));
    dress();
  }

  space.animate = (seconds) => {
    const rolling = model && controls.on("wheels turn", true) && /** @type {Model} */ (model.data).joints?.some(({ kind }) => kind === "wheel");
    if (controls.on("turntable")) table.rotation.y += seconds / 2;
    if (model && rolling) move(model, { doors: controls.number("doors", 0), steer: controls.number("steer", 0), spin: (spin += 240 * seconds) });
    mixer?.update(seconds);
    return Boolean(rolling || mixer || controls.on("turntable"));
  };
  controls.onChange = (name) => (choosing.includes(name) ? load() : dress());
  await load();
  return (next) => {
    content = next;
    return load();
  };
}
