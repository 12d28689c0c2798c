// The GLSL that reads the tables of cluster.js, sites.js and layer.js.

import { rooms } from "../scene/windows.js";
import { firstVertex, vertexWords } from "./cluster.js";

export const declarations = `
uniform highp usampler2D clusters;
uniform highp usampler2D sites;
uniform highp usampler2D entries;

vec3 turnedBy(vec3 v, vec2 sinCos) { return vec3(v.x * sinCos.y + v.z * sinCos.x, v.y * length(sinCos), v.z * sinCos.y - v.x * sinCos.x); }

vec3 unfolded(uint bits) {
  vec2 plan = (vec2(bits & 255u, bits >> 8) - 127.0) / 127.0;
  float y = 1.0 - abs(plan.x) - abs(plan.y);
  plan -= max(-y, 0.0) * (2.0 * step(0.0, plan) - 1.0);
  return normalize(vec3(plan.x, y, plan.y));
}

float drawnFrom(uint seed, uint n) {
  uint x = seed + (n + 1u) * 0x9e3779b9u;
  x = (x ^ (x >> 16)) * 0x85ebca6bu;
  x = (x ^ (x >> 13)) * 0xc2b2ae35u;
  return float((x ^ (x >> 16)) >> 8) / 16777216.0;
}
`;

const painted = `
vec4 color = vec4(bits & 255u, bits >> 8 & 255u, bits >> 16 & 255u, bits >> 24) / 255.0;
color *= color;
vec4 coat = triangle >> 24 == 0u ? vec4(-1.0) : floatsOf(sites, site + 4 + 4 * int(triangle >> 24));
if (coat.a >= 0.0) color.rgb = coat.rgb * (coat.a == 0.0 ? 1.0 : min(max(color.r, max(color.g, color.b)) / coat.a, 1.0));
`;

// A window's vertices hold its seed in place of a colour, and the entry has a bit for each one that is lit.
// This draws the light that `quads` would.
const lit = `
uint seed = bits ^ wordOf(sites, site + 3);
vec3 rooms[${rooms.length}] = vec3[](${rooms.map((room) => `vec3(${room})`).join(", ")});
float strength = (0.55 + 0.45 * drawnFrom(seed, 1u)) * ((local & 2) == 0 ? 0.65 : 1.0);
vec4 color = vec4(rooms[int(drawnFrom(seed, 0u) * ${rooms.length}.0)] * strength, 1.0);
if ((wordOf(entries, entry + 2) >> (corner / 6) & 1u) == 0u) position = vec3(0.0);
`;

/**
 * The mesh is one cluster's worth of corners, each with its own number as its x.
 * @param {string[]} uvNames One for each set of texture coordinates.
 * @param {boolean} windows
 */
export const preludeOf = (uvNames, windows) => `
int corner = int(position.x);
int entry = 2 + ${windows ? 3 : 2} * gl_InstanceID;
int site = int(wordOf(entries, entry));
int cluster = int(wordOf(entries, entry + 1));
uint triangle = wordOf(clusters, cluster + 1 + corner / 3);
int local = int(triangle >> (8 * (corner % 3)) & 255u);
int vertex = cluster + ${firstVertex} + local * ${vertexWords(uvNames.length)};
uint low = wordOf(clusters, vertex);
uint high = wordOf(clusters, vertex + 1);
uint bits = wordOf(clusters, vertex + 2);
vec4 pose = floatsOf(sites, site + 4);
vec3 block = vec3(pose.x - floatOf(entries, 0), 0.0, pose.y - floatOf(entries, 1));
vec3 position = (vec3(low & 65535u, low >> 16, high & 65535u) - 32768.0) * floatOf(clusters, cluster);
position = turnedBy(position, pose.zw) + (floatsOf(sites, site).xyz + block);
vec3 normal = turnedBy(unfolded(high >> 16), normalize(pose.zw));
${uvNames.map((name, set) => `vec2 ${name} = vec2(floatOf(clusters, vertex + ${3 + 2 * set}), floatOf(clusters, vertex + ${4 + 2 * set}));`).join("\n")}
${windows ? lit : painted}
`;
