import presets from "@built/presets.json";
import { expect, test } from "vitest";
import { referee, rulesOf } from "../testing/core.ts";
import { shapesOf, withShapeToggled, wordsOf } from "./drawn.ts";

test("shapes are saved with a comment, and leave its words and other programs' colours alone", async () => {
  const comment = [
    { from: "a1", to: "a10" },
    { from: "c3", to: "c3" },
  ].reduce(withShapeToggled, "Look [here] [%cal Rb2b5]");
  const nodes = [
    { parent: -1, move: "", comment },
    { parent: 0, move: "d1-d3", comment: withShapeToggled("", { from: "b2", to: "b2" }) },
  ];
  const { text } = await referee.call("writeTree", { rules: rulesOf("classic"), nodes });
  const read = await referee.call(
    "readTree",
    { presets: presets.map(({ rules }) => rules) },
    { bytes: new TextEncoder().encode(text) },
  );
  expect(read).toMatchObject({ nodes });
  expect(wordsOf(comment)).toBe("Look [here]");
  expect(shapesOf(withShapeToggled(comment, { from: "a1", to: "a10" }))).toEqual([
    { colour: "R", from: "b2", to: "b5" },
    { colour: "G", from: "c3", to: "c3" },
  ]);
});
