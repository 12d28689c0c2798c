// An arena's plateaus and their ramps.

/** @import { Handle, Thing } from "./edit.js" */
/** @import { Entry } from "./entry.js" */
/** @import { World } from "./world.js" */
import { flat, frameAt, raised, rectangle, turned } from "./plane.js";
import { setWithin, widthHandles } from "./sizing.js";
import { standOf } from "./stand.js";
import { thingOf } from "./thing.js";

/** The way that each face looks. @type {Record<string, number>} */
const faces = { south: 0, east: 90, north: 180, west: -90 };
/** A ramp's usual width, and its usual length for each metre of rise. */
const usualWidth = 14, usualRun = 3.5;

/**
 * The middle of the top of a plateau's face, looking out.
 * @param {Entry} plateau
 * @param {string} face
 * @param {World} world
 */
function brinkOf(plateau, face, world) {
  const stand = standOf(plateau, world), size = plateau.get("size").numbers;
  if (!stand || !size || !Object.hasOwn(faces, face)) return undefined;
  const [width, depth] = turned(flat(size), faces[face]).map(Math.abs);
  const top = world.originOf(plateau)[1] + (plateau.get("height").number ?? 0);
  return { frame: frameAt(frameAt(flat(stand.at), faces[face]).toMap([0, depth / 2]), faces[face]), width, top };
}

/**
 * The arena is moved by its outline, since a grip in its middle would hide that of whatever stands there.
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export const arenaOf = (entry, world) => ({ ...thingOf(entry, world), grips: [] });

/**
 * A plateau offers a ramp on each face that has none.
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export function plateauOf(entry, world) {
  const thing = thingOf(entry, world), ramps = entry.get("ramps"), taken = ramps.entries.map((ramp) => ramp.get("face").text);
  const next = ramps.get(String(taken.length));
  /** @type {Handle[]} */
  const adders = Object.keys(faces).filter((face) => !taken.includes(face)).flatMap((face) => {
    const brink = brinkOf(entry, face, world), drag = () => (taken.length ? next.set(face) : ramps.set([face]));
    return brink ? [{ kind: "add", name: `add a ramp to the ${face}`, at: raised(brink.frame.at, brink.top), selects: next.path, drag }] : [];
  });
  return { ...thing, handles: (pixel) => [...thing.handles(pixel), ...adders] };
}

/**
 * @param {Entry} entry
 * @param {World} world
 * @returns {Thing}
 */
export function rampOf(entry, world) {
  const face = entry.get("face").text ?? "", brink = brinkOf(world.root.get(...entry.path.slice(0, -2)), face, world);
  if (!brink) return { entry, grips: [], lines: () => [], handles: () => [] };
  // An offset runs towards +x or +z, whichever way the face looks.
  const sign = face === "south" || face === "west" ? 1 : -1, offset = entry.get("offset");
  const frame = frameAt(brink.frame.toMap([sign * (offset.number ?? 0), 0]), brink.frame.turn);
  const width = entry.get("width").number ?? Math.min(usualWidth, brink.width), foot = world.surface(...frame.toMap([0, 0.1]));
  const length = entry.get("length").number ?? usualRun * (brink.top - foot), middle = (brink.top + foot) / 2, room = Math.floor((brink.width - width) / 2);
  /** @type {Handle} */
  const body = {
    kind: "point", name: "offset", level: true, at: raised(frame.toMap([0, length / 2]), middle),
    drag({ free, round }) {
      const slid = Math.min(Math.max(round(sign * brink.frame.toOwn(free)[0]), -room), room);
      return slid ? offset.set(slid) : offset.remove();
    },
  };
  /** @type {Handle} */
  const end = { kind: "size", name: "length", level: true, at: raised(frame.toMap([0, length]), foot), drag: ({ free, round }) => setWithin(entry.get("length"), round(frame.toOwn(free)[1])) };
  return {
    entry, body, grips: [body], solid: true,
    lines: () => [rectangle([-width / 2, 0], [width / 2, length]).map((corner) => raised(frame.toMap(corner), corner[1] ? foot : brink.top))],
    handles: () => [end, ...widthHandles(entry.get("width"), width, frameAt(flat(body.at), frame.turn), middle)],
  };
}
