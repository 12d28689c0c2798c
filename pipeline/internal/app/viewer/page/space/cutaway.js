/** @import { Object3D } from "three" */
/** @import { Vec3 } from "kiln-runtime/wire" */
import { BackSide, DoubleSide, Group, Mesh, MeshStandardMaterial, Path, Shape, ShapeGeometry, Vector2 } from "three";

/** @typedef {{ storey: number, rings: Vec3[][] }} Floor */

const walls = new MeshStandardMaterial({ color: "#d9d5cc", side: BackSide });
const slab = new MeshStandardMaterial({ color: "#a9a499", side: DoubleSide });

/** @param {Floor} floor */
function slabOf({ rings }) {
  const [outline, ...holes] = rings.map((ring) => ring.map(([x, , z]) => new Vector2(x, -z)));
  const shape = Object.assign(new Shape(outline), { holes: holes.map((hole) => new Path(hole)) });
  return new Mesh(new ShapeGeometry(shape).rotateX(-Math.PI / 2).translate(0, rings[0][0][1] + 0.02, 0), slab);
}

/**
 * The floors and the backs of the walls, which a building that is not walk-in lacks. They are plain grey,
 * since they are the viewer's and no game gets them.
 */
export class Cutaway extends Group {
  /**
   * @param {Object3D} model
   * @param {Floor[]} floors
   */
  fit(model, floors) {
    for (const child of this.children) if (child instanceof Mesh && child.material === slab) child.geometry.dispose();
    this.clear();
    for (const floor of floors) this.add(Object.assign(slabOf(floor), { userData: floor }));
    model.updateWorldMatrix(true, true);
    const toModel = model.matrixWorld.clone().invert();
    model.traverse((node) => {
      if (!floors.length || !(node instanceof Mesh) || node.name === "windows") return;
      // Sharing the geometry hides whatever storeys the model hides.
      const back = Object.assign(new Mesh(node.geometry, walls), { matrixAutoUpdate: false });
      back.matrix.multiplyMatrices(toModel, node.matrixWorld);
      this.add(back);
    });
  }

  /** @param {number} top The highest storey that is shown, or Infinity for the whole building. */
  lift(top) {
    this.visible = top !== Infinity;
    for (const child of this.children) child.visible = !(child.userData.storey > top);
  }
}
