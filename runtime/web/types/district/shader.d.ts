export declare const declarations = "\nuniform highp usampler2D clusters;\nuniform highp usampler2D sites;\nuniform highp usampler2D entries;\n\nvec3 turnedBy(vec3 v, vec2 sinCos) { return vec3(v.x * sinCos.y + v.z * sinCos.x, v.y * length(sinCos), v.z * sinCos.y - v.x * sinCos.x); }\n\nvec3 unfolded(uint bits) {\n  vec2 plan = (vec2(bits & 255u, bits >> 8) - 127.0) / 127.0;\n  float y = 1.0 - abs(plan.x) - abs(plan.y);\n  plan -= max(-y, 0.0) * (2.0 * step(0.0, plan) - 1.0);\n  return normalize(vec3(plan.x, y, plan.y));\n}\n\nfloat drawnFrom(uint seed, uint n) {\n  uint x = seed + (n + 1u) * 0x9e3779b9u;\n  x = (x ^ (x >> 16)) * 0x85ebca6bu;\n  x = (x ^ (x >> 13)) * 0xc2b2ae35u;\n  return float((x ^ (x >> 16)) >> 8) / 16777216.0;\n}\n";
/**
 * The mesh is one cluster's worth of corners, each with its own number as its x.
 * @param {string[]} uvNames One for each set of texture coordinates.
 * @param {boolean} windows
 */
export declare const preludeOf: (uvNames: string[], windows: boolean) => string;
