import { expect, test } from "vitest";
import { core, rulesOf } from "../../../testing/core.ts";
import {
  lineThrough,
  movesTo,
  newTree,
  type Place,
  promoted,
  pruned,
  ROOT,
  withComment,
  withMoves,
} from "./tree.ts";

const mainLine = (place: Place) => movesTo(place, lineThrough(place, ROOT).at(-1) ?? ROOT);

function branching(): Place {
  const main = withMoves(newTree(rulesOf("classic")), ["d1-d3", "f4-c4", "h1-h3"]);
  return withComment(withMoves({ ...main, at: ROOT }, ["d1-d3", "f8-c8", "h1-h2"]), "A [sly] idea | perhaps");
}

test("a known move is followed, and a new one begins a variation", () => {
  expect(branching().nodes).toHaveLength(6);
  expect(mainLine(branching())).toEqual(["d1-d3", "f4-c4", "h1-h3"]);
});

test("a variation can be promoted, and a branch removed", () => {
  const place = promoted(branching());
  expect(mainLine(place)).toEqual(["d1-d3", "f8-c8", "h1-h2"]);
  const cut = pruned({ ...place, at: 2 });
  expect(mainLine(cut)).toEqual(["d1-d3", "f4-c4", "h1-h3"]);
  expect([cut.nodes.length, movesTo(cut, cut.at)]).toEqual([4, ["d1-d3"]]);
});

test("variations and comments survive a round trip through .otg", async () => {
  const { rules, nodes } = branching();
  const { text } = await core.call("writeTree", { rules, nodes });
  const read = await core.call("readTree", { presets: [] }, { bytes: new TextEncoder().encode(text) });
  if ("wanted" in read) throw new Error("a written tree names its rules");
  const paths = (tree: Place) =>
    tree.nodes.map((node, index) => `${movesTo(tree, index)} ${node.comment}`).sort();
  expect(paths({ ...read, at: ROOT })).toEqual(paths(branching()));
  expect(mainLine({ ...read, at: ROOT })).toEqual(mainLine(branching()));
});
