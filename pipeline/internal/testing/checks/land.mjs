// Answers questions about land/hills, for a Go test to compare with its own.
// Usage: node land.mjs GENERATED QUESTIONS_JSON
import { loadLand } from "../../../../runtime/web/src/land.js";
import { openFolder } from "./world.mjs";

const land = await loadLand(await openFolder(process.argv[2]), "land/hills");
const { points, pads } = JSON.parse(process.argv[3]);
pads.forEach(({ Min, Max, Height, Slope, CutOnly }, i) => land.level(`${i}`, { min: Min, max: Max, height: Height, slope: Slope, cutOnly: CutOnly }));
const answers = points.map(([x, z]) => ({ height: land.height(x, z), material: land.material(x, z), props: land.props([x, z], [x + 30, z + 30]) }));
console.log(JSON.stringify(answers));
