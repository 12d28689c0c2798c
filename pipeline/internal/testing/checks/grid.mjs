// Edits roadset/town on land/hills and describes the result, for a Go test to compare with its own.
// Usage: node grid.mjs GENERATED QUESTIONS_JSON
import { loadRoadGrid } from "../../../../runtime/web/src/grid.js";
import { loadLand } from "../../../../runtime/web/src/land.js";
import { openFolder } from "./world.mjs";

const { edits, flat } = JSON.parse(process.argv[3]), content = await openFolder(process.argv[2]);
const land = await loadLand(content, "land/hills"), grid = await loadRoadGrid(content, "roadset/town", { land, flat }), laid = [];

function tileOf({ Class, Level, Form, Towards, Crosses }) {
  const towards = [undefined, "east", "south", "west"][Towards];
  return { class: Class, level: Level, form: Form || undefined, towards, crosses: Crosses || undefined };
}

for (const { From, To, Class, Tile } of edits) {
  if (Class) laid.push(grid.lay(From, To, Class));
  else if (Tile) grid.set(...From, tileOf(Tile));
  else grid.clear(...From);
}

const pieces = grid.tiles().map(([column, row]) => grid.pieceAt(column, row)), { nodes, lanes, lines, pavements, heads } = grid.roads;
const refs = (list = []) => list.map(([lane, turn]) => ({ lane, turn }));
const turnOf = (turn) => ({ ...turn, conflicts: refs(turn.conflicts), yields: refs(turn.yields) });
console.log(JSON.stringify({
  laid, nodes, heads,
  pieces: pieces.map(({ piece }) => piece.name),
  places: pieces.map(({ at, turn }) => [...at, turn, land.height(at[0] + 7, at[2] - 3)]),
  lanes: lanes.map((lane, i) => ({ ...lane, length: lines[i].length, turns: lane.turns.map(turnOf) })),
  pavements: pavements.map((pavement) => ({ node: -1, ...pavement })),
}));
