import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Geometry } from "./geometry.ts";
import { stepFocus } from "./input.ts";
import { placePieces, readPosition, writePosition } from "./position.ts";
import { trackStones } from "./tracking.ts";

describe("positions", () => {
  test("begin with rank 1, and count empty squares past nine", () => {
    const text = `/12t/${"13/".repeat(11)}K12/`;
    expect([...readPosition(text)]).toEqual([
      ["m1", { side: "attackers", role: "soldier" }],
      ["a13", { side: "defenders", role: "king" }],
    ]);
    expect(writePosition(readPosition(text), 13)).toBe(text);
  });

  test("keep every kind of piece", () => {
    const text = "/tcnmg/TCNMG/2K2/5/5/";
    expect(writePosition(readPosition(text), 5)).toBe(text);
  });
});

describe("geometry", () => {
  test("has a1 at the lower left, or flipped at the upper right", () => {
    expect(new Geometry(7).square({ x: 0.5, y: 6.9 })).toBe("a1");
    expect(new Geometry(7, true).cell("a1")).toEqual({ x: 6, y: 0 });
    expect(new Geometry(7).square({ x: -0.1, y: 3 })).toBeUndefined();
  });

  test("draws no border between neighbours", () => {
    expect(new Geometry(5).border(["a1", "b1"]).match(/M/g)).toHaveLength(6);
  });

  test("moves the focus as the screen shows it, and stops at the edge", () => {
    expect(stepFocus("ArrowUp", "c3", new Geometry(5, true))).toBe("c2");
    expect(stepFocus("ArrowLeft", "a3", new Geometry(5))).toBe("a3");
    expect(stepFocus("PageUp", "b1", new Geometry(19))).toBe("b19");
  });
});

describe("stones", () => {
  const pieces = (list: string) => readPosition(placePieces(list, 7));
  const before = trackStones([], pieces("ta2 Tb2 tc6"));

  test("keep their identity as they move, and a captured one stays to fade", () => {
    const after = trackStones(before, pieces("ta2 tc2"), { from: "c6", to: "c2" });
    expect(after.map(({ id, square, leaving }) => [id, square, leaving])).toEqual([
      [1, "a2", undefined],
      [2, "b2", true],
      [3, "c2", undefined],
    ]);
  });

  test("come back as new ones when a capture is undone", () => {
    const undone = trackStones(trackStones(before, pieces("ta2 tc2")), pieces("ta2 Tb2 tc6"));
    expect(undone.map(({ id, square }) => `${id}${square}`)).toEqual(["1a2", "3c6", "4b2"]);
  });
});

describe("markers", () => {
  const css = readFileSync(new URL("./board.css", import.meta.url), "utf8");
  const [light = {}, dark = {}] = [...css.matchAll(/:root[^{]*\{([^}]*)\}/g)].map(([, block = ""]) =>
    Object.fromEntries([...block.matchAll(/--([\w-]+): #(\w{6})/g)].map(([, name, hex]) => [name, hex])),
  );

  /** Relative luminance as WCAG 2 defines it. */
  function luminance(hex: string): number {
    const [red = 0, green = 0, blue = 0] = [...Buffer.from(hex, "hex")]
      .map((byte) => byte / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  const contrast = (lighter: string, darker: string) =>
    (luminance(lighter) + 0.05) / (luminance(darker) + 0.05);

  test.each([light, { ...light, ...dark }])("stand out 3:1 from every wood (theme %#)", (colours) => {
    for (const mark of ["mark-info", "mark-good", "mark-danger"]) {
      for (const wood of ["wood", "wood-attackers", "wood-defenders"]) {
        expect(contrast(colours[wood], colours[mark]), `${mark} on ${wood}`).toBeGreaterThanOrEqual(3);
      }
    }
    expect(contrast(colours["mark-halo"], colours["wood-special"])).toBeGreaterThanOrEqual(3);
  });
});
