// Boxes and hulls, as planes for rays and as triangles for capsules.
/** @import { Collider, Quaternion, Vec3 } from "../wire.js" */
/** @import { Probe } from "./tree.js" */
/** @import { Triangle } from "./triangle.js" */
import { normalOf } from "./triangle.js";
import { along, cross, dot, isZero, sub } from "./vector.js";

/** @typedef {{ normal: Vec3, offset: number }} Plane Its normal faces outwards. */
/** @typedef {{ planes: Plane[], faces: Triangle[] }} Body */
/** @typedef {Plane & { corners: number[] }} Facet */

/** How far off a plane a point may be and still lie in it. */
const flatness = 1e-3;

const boxSides = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

/** @type {(plane: Plane, point: Vec3) => number} */
const heightOver = ({ normal, offset }, point) => dot(normal, point) - offset;

/** @type {(body: Body, point: Vec3) => boolean} */
export const bodyHolds = ({ planes }, point) => planes.every((plane) => heightOver(plane, point) < 0);

/**
 * Where a ray enters a body. One that starts inside never does.
 * @param {Body} body
 * @param {Probe} ray
 */
export function castBody({ planes }, { from, direction, reach }) {
  let enter = 0, leave = reach, normal;
  for (const plane of planes) {
    const height = heightOver(plane, from), climb = dot(plane.normal, direction), distance = -height / climb;
    if (climb > 0 && distance < leave) leave = distance;
    if (climb < 0 && distance >= enter) {
      enter = distance;
      normal = plane.normal;
    }
    if (enter > leave || (climb === 0 && height > 0)) return undefined;
  }
  return normal && { distance: enter, normal };
}

/**
 * @param {Collider} collider
 * @returns {Body | undefined} Nothing for a surface, or for a hull that is only a line.
 */
export function bodyOf(collider) {
  if (collider.shape === "box") return box(collider.centre, collider.size, collider.rotation ?? [0, 0, 0, 1]);
  return collider.shape === "hull" && collider.points.length >= 3 ? hull(collider.points) : undefined;
}

/** @type {(centre: Vec3, size: Vec3, rotation: Quaternion) => Body} */
function box(centre, size, [x, y, z, w]) {
  /** @type {(coordinate: (axis: number) => number) => Vec3} */
  const turned = (coordinate) => {
    const v = /** @type {Vec3} */ ([0, 1, 2].map(coordinate));
    return along(v, cross([x, y, z], along(cross([x, y, z], v), v, w)), 2);
  };
  const planes = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => {
    const normal = turned((each) => (each === axis ? sign : 0));
    return { normal, offset: dot(normal, centre) + size[axis] / 2 };
  }));
  const corners = Array.from({ length: 8 }, (_, i) => along(centre, turned((axis) => (((i >> axis) & 1) - 0.5) * size[axis]), 1));
  const faces = boxSides.map((side) => side.map((i) => corners[i])).flatMap(([a, b, c, d]) => [[a, b, c], [a, c, d]]);
  return { planes, faces: /** @type {Triangle[]} */ (faces) };
}

/**
 * Adds the farthest outside point in turn, as Quickhull does. Points in one plane give a thin sheet.
 * @type {(given: Vec3[]) => Body | undefined}
 */
function hull(given) {
  const points = [...given];
  const farthest = (/** @type {(point: Vec3) => number} */ measure) => {
    const measures = points.map(measure), most = measures.reduce((a, b) => Math.max(a, b));
    return { index: measures.indexOf(most), most };
  };
  const faceOf = (/** @type {number[]} */ corners) => /** @type {Triangle} */ (corners.map((i) => points[i]));
  const facetOf = (/** @type {number[]} */ corners) => {
    const normal = normalOf(faceOf(corners));
    return { corners, normal, offset: dot(normal, points[corners[0]]) };
  };
  const square = (/** @type {Vec3} */ v) => dot(v, v);
  const a = farthest((p) => square(sub(p, points[0]))).index;
  const b = farthest((p) => square(sub(p, points[a]))).index;
  const c = farthest((p) => square(cross(sub(points[b], points[a]), sub(p, points[a])))).index;
  const base = facetOf([a, b, c]);
  if (isZero(base.normal)) return undefined;
  if (farthest((p) => Math.abs(heightOver(base, p))).most <= flatness) points.push(...given.map((p) => along(p, base.normal, -4 * flatness)));

  let facets = [base, facetOf([a, c, b])];
  for (let round = 0; round < points.length && facets.length <= 4 * points.length; round++) {
    const apex = farthest((p) => facets.reduce((height, facet) => Math.max(height, heightOver(facet, p)), -Infinity));
    if (!(apex.most > flatness)) break;
    const lit = (/** @type {Facet} */ facet) => heightOver(facet, points[apex.index]) > 1e-9;
    facets = [...facets.filter((facet) => !lit(facet)), ...horizonOf(facets.filter(lit)).map((edge) => facetOf([...edge, apex.index]))];
  }
  facets = facets.filter(({ normal }) => !isZero(normal));
  // A sliver's plane may lean through the solid, so each is pushed out to the farthest point.
  const planes = facets.map(({ normal }) => ({ normal, offset: farthest((p) => dot(normal, p)).most }));
  return { planes, faces: facets.map(({ corners }) => faceOf(corners)) };
}

/** The edges round some facets. @param {Facet[]} facets */
function horizonOf(facets) {
  /** @type {number[][]} */
  const horizon = [];
  for (const { corners } of facets) {
    for (const [i, from] of corners.entries()) {
      const to = corners[(i + 1) % 3], shared = horizon.findIndex((edge) => edge[0] === to && edge[1] === from);
      if (shared < 0) horizon.push([from, to]);
      else horizon.splice(shared, 1);
    }
  }
  return horizon;
}
