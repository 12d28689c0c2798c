/** @import { Building, Model, Prefab, Variant } from "kiln-runtime/wire" */
/** @import { Child } from "../dom.js" */
/** @import { Page, Update } from "../page.js" */
import { loadModel } from "kiln-runtime/three";
import { AnimationMixer, CircleGeometry, Color, Group, MathUtils, Mesh, MeshStandardMaterial, Vector3 } from "three";
import { ask } from "../api.js";
import { h, refill, section } from "../dom.js";
import { editParts } from "../edit/parts.js";
import { Cutaway } from "../space/cutaway.js";
import { anchorLines, colliderLines, Overlay } from "../space/overlays.js";
import { hours, meshoptDecoder, Space } from "../space/space.js";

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
 * The clips to choose from, with the one to open on first. A pose that needs a seat would sit on the ground.
 * @param {Loaded} model
 */
function clipsOf({ clips }) {
  const rank = (/** @type {string} */ name) => [/idle|stand/i, /walk/i, /^(?!.*(sit|seat|driv|rid))/i, /./].findIndex((pattern) => pattern.test(name));
  return [...clips.map(({ name }) => name), "none"].sort((a, b) => rank(a) - rank(b));
}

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
 * Blends in each morph target as far as a function says, given its name and how far it is now.
 * @param {Loaded} model
 * @param {(name: string, weight: number) => number} weigh
 */
function morph(model, weigh) {
  model.object.traverse((node) => {
    if (!(node instanceof Mesh) || !node.morphTargetInfluences) return;
    const weights = node.morphTargetInfluences;
    for (const [name, i] of Object.entries(node.morphTargetDictionary ?? {})) weights[i] = weigh(name, weights[i]);
  });
}

/**
 * A building or a model, on a turntable.
 * @param {Page<`building/${string}` | `model/${string}`>} page
 * @returns {Promise<Update>}
 */
export async function open(page) {
  const { id, panel, controls, signal } = page, space = new Space(page), table = new Group(), settings = h("div");
  const floor = new Mesh(new CircleGeometry(1, 96).rotateX(-Math.PI / 2), new MeshStandardMaterial({ color: "#c9ccc4" }));
  const colliders = new Overlay("#00b7ff", true), anchors = new Overlay("#ff4fd8", true), cutaway = new Cutaway();
  let { content } = page, spin = 0, latest = 0;
  /** @type {Loaded | undefined} */
  let model;
  /** @type {NonNullable<Prefab["stages"]>[number] | undefined} */
  let stage;
  /** @type {AnimationMixer | undefined} */
  let mixer;
  /** The weight of each morph target in the file. @type {Map<string, number>} */
  const resting = new Map();
  table.rotation.y = MathUtils.degToRad(controls.number("angle", 0));
  space.scene.add(space.uncounted(table.add(floor, colliders, anchors, cutaway)));
  signal.addEventListener("abort", () => model?.dispose());

  /** Names the variant that is shown, for the server. */
  function shownVariant() {
    const { tier = "", design = "", variant = "" } = /** @type {Partial<Variant>} */ (model?.data ?? {});
    return { asset: id, tier: String(tier), design, variant: String(variant) };
  }

  const pose = () => model && move(model, { doors: controls.number("doors", 0), steer: controls.number("steer", 0), spin });

  function dress() {
    if (!model) return;
    const { data, clips, object } = model, lifted = controls.number("storeys", Infinity);
    const top = stage || lifted >= storeysOf(data) ? Infinity : lifted;
    model.paint(controls.paints(model.paintGroups));
    model.hide((storey) => storey > top);
    cutaway.lift(top);
    model.hour = controls.number("hour", hours.usual);
    space.light(model.hour);
    colliders.draw(controls.on("colliders") ? ((stage ?? data).colliders ?? []).flatMap(colliderLines) : []);
    anchors.draw(controls.on("anchors") && !stage ? (data.anchors ?? []).flatMap(anchorLines) : []);
    const chosen = controls.chosen("clip", clipsOf(model)), clip = clips.find(({ name }) => name === chosen);
    mixer?.stopAllAction();
    morph(model, (name) => controls.number(`morph ${name}`, resting.get(name) ?? 0));
    mixer = clip && new AnimationMixer(object);
    if (clip) mixer?.clipAction(clip).play();
    pose();
  }

  /** Narrows a building's variants, one control after another. @param {Building} building */
  function choices({ variants = [] }) {
    return /** @type {const} */ (["tier", "design", "variant"]).map((field) => {
      const options = distinct(variants.map((variant) => variant[field])), chosen = controls.chosen(field, options);
      variants = variants.filter((variant) => variant[field] === chosen);
      return { field, options, variant: variants[0] };
    });
  }

  /**
   * @param {Loaded} shown
   * @param {Child[]} variants
   */
  function listControls(shown, variants) {
    const { data, paintGroups } = shown, { joints = [] } = /** @type {Model} */ (data), storeys = storeysOf(data);
    const has = (/** @type {string} */ kind) => joints.some((joint) => joint.kind === kind);
    const factory = (/** @type {string} */ group) => `#${new Color(...(data.ranges?.find((range) => range.paint === group)?.color ?? [1, 1, 1])).getHexString()}`;
    // A building under construction has no paint, storeys, anchors or far form.
    const finished = (/** @type {Child[]} */ ...children) => children.some(Boolean) && h("fieldset", { disabled: Boolean(stage) }, ...children);
    refill(settings,
      section("Variant", ...variants),
      section("Paint", finished(...paintGroups.map((group) => controls.paint(group, factory(group))))),
      section("Motion",
        controls.select("clip", clipsOf(shown)),
        has("door") && controls.slider("doors", { max: 1, step: 0.01, usual: 0, format: (share) => `${Math.round(100 * share)}%` }),
        joints.some((joint) => joint.steers) && controls.slider("steer", { min: -35, max: 35, usual: 0, format: (degrees) => `${degrees}°` }),
        has("wheel") && controls.toggle("wheels turn", true)),
      section("Morphs", ...[...resting].map(([name, usual]) => controls.slider(`morph ${name}`, { max: 1, step: 0.01, usual, label: name }))),
      section("Show",
        controls.slider("hour", hours),
        finished(storeys > 1 && controls.slider("storeys", { min: 1, max: storeys, usual: storeys }), controls.toggle("far form"), controls.toggle("anchors")),
        controls.toggle("turntable"), controls.toggle("colliders"),
        h("button", { name: "frame", onclick: () => space.frame() }, "Frame (F)")));
  }

  async function load() {
    const call = ++latest, description = await content.describe(id), chosen = choices(/** @type {Building} */ (description));
    const data = chosen[2].variant ?? /** @type {Model} */ (description), { min, max } = data.bounds;
    const stages = ["finished", ...(data.stages ?? []).map((_, i) => String(i + 1))], nextStage = data.stages?.[Number(controls.chosen("stage", stages)) - 1];
    const next = await loadModel(content, id, { meshoptDecoder, variant: data.name, progress: nextStage?.progress, form: controls.on("far form") ? "far" : "near" });
    if (call !== latest || signal.aborted) return next.dispose();
    space.subject = () => data.bounds;
    space.closest = Math.hypot(...max.map((high, axis) => high - min[axis])) / 10;
    if (!model) space.restore();
    model?.dispose();
    model = next;
    stage = nextStage;
    resting.clear();
    morph(model, (name, weight) => {
      resting.set(name, weight);
      return weight;
    });
    table.add(model.object);
    floor.scale.setScalar(1.1 * Math.hypot(Math.max(-min[0], max[0]), Math.max(-min[2], max[2])));
    floor.position.y = Math.min(min[1], 0) - 0.002 * floor.scale.x;
    listControls(model, [...chosen.map(({ field, options }) => controls.select(field, options)), controls.select("stage", stages)]);
    cutaway.fit(model.object, []);
    dress();

    const floors = storeysOf(data) > 1 && !stage ? await ask("floors", shownVariant()) : undefined;
    if (call !== latest || signal.aborted) return;
    cutaway.fit(model.object, floors ?? []);
    space.uncounted(cutaway);
    dress();
    await parts.refresh();
  }

  space.animate = (seconds) => {
    const rolling = controls.on("wheels turn", true) && /** @type {Model | undefined} */ (model?.data)?.joints?.some(({ kind }) => kind === "wheel");
    if (controls.on("turntable")) {
      table.rotation.y += seconds / 2;
      controls.set("angle", (MathUtils.radToDeg(table.rotation.y) % 360).toFixed(1));
    }
    if (rolling) {
      spin += 240 * seconds;
      pose();
    }
    mixer?.update(seconds);
    return Boolean(rolling || mixer || controls.on("turntable"));
  };
  const parts = await editParts(page, space, table, () => model && { object: model.object, variant: shownVariant() });
  panel.append(settings, parts.panel);
  controls.onChange = (name) => (choosing.includes(name) ? load() : dress());
  await load();
  return (next) => {
    content = next;
    return load();
  };
}
