// The GLSL that poses and paints a copy. A table holds, for each copy in turn, three texels for each
// bone and then one for each paint group.

/** The width of the table, in texels. */
export const tableWidth = 1024;

/**
 * Declares `copyPose()` and `copyPaint()` for a vertex shader.
 * @param {number | string} stride Texels to a copy, or a macro that says so.
 */
export const copyFunctions = (stride) => `
uniform highp sampler2D copyTable;
attribute vec4 copyBones;
attribute vec4 copyWeights;
attribute float copyGroup;

vec4 copyTexel(float index) {
  int at = gl_InstanceID * ${stride} + int(index);
  return texelFetch(copyTable, ivec2(at % ${tableWidth}, at / ${tableWidth}), 0);
}

mat4 copyPose() {
  mat4 rows = mat4(0.0);
  for (int i = 0; i < 4; i++) {
    if (copyWeights[i] == 0.0) continue;
    float first = 3.0 * copyBones[i];
    rows += copyWeights[i] * mat4(copyTexel(first), copyTexel(first + 1.0), copyTexel(first + 2.0), vec4(0.0, 0.0, 0.0, 1.0));
  }
  return transpose(rows);
}

vec3 copyPaint() {
  return copyGroup == 0.0 ? vec3(1.0) : copyTexel(copyGroup).rgb;
}
`;
