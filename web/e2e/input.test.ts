import { expect, test } from "vitest";
import { SCREENS } from "../tools/screens.ts";
import { App } from "./support/app.ts";

test("a finger moves by tapping twice and by dragging", async () => {
  const app = await App.inGame("classic", "", SCREENS.phone);
  await app.square("d1").tap();
  await app.square("d3").tap();
  await app.hasPlayed(1);

  const touch = await app.page.context().newCDPSession(app.page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [await app.centreOf("f8")],
  });
  for (const square of ["e8", "d8", "c8"]) {
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [await app.centreOf(square)],
    });
  }
  await app.page.locator(".stone.ghost").waitFor();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => app.moves()).toEqual(["d1-d3", "f8-c8"]);
});

test("a mouse drags, on a flipped board too, and a refused drop goes back", async () => {
  const app = await App.inGame("classic");
  async function drag(from: string, to: string) {
    const [start, end] = [await app.centreOf(from), await app.centreOf(to)];
    await app.page.mouse.move(start.x, start.y);
    await app.page.mouse.down();
    await app.page.mouse.move(end.x, end.y, { steps: 3 });
    await app.page.mouse.up();
  }
  await drag("d1", "e3");
  await app.says(/straight|rank|row/, ".message.danger");
  expect(await app.pieceOn("d1")).toBe("t");

  await app.press("Flip");
  expect((await app.centreOf("a1")).y).toBeLessThan((await app.centreOf("a11")).y);
  await drag("d1", "d3");
  await expect.poll(() => app.moves()).toEqual(["d1-d3"]);
});

test("the keyboard alone starts a game and plays, and moves are announced", async () => {
  const app = await App.at("new");
  const { keyboard } = app.page;
  const focused = () =>
    app.page.evaluate(() => {
      const element = document.activeElement as HTMLElement;
      return element.getAttribute("aria-label") ?? (element.closest("label") ?? element).textContent ?? "";
    });
  async function tabTo(name: RegExp) {
    for (let presses = 0; !name.test(await focused()); presses++) {
      expect(presses).toBeLessThan(40);
      await keyboard.press("Tab");
    }
  }
  async function type(...keys: string[]) {
    for (const key of keys) await keyboard.press(key);
  }

  await app.page.getByRole("button", { name: "Rules" }).waitFor();
  await tabTo(/^The computer$/);
  await type("ArrowRight");
  await tabTo(/^Start$/);
  await type("Enter");
  await app.says("Attackers to move");

  await tabTo(/^a1, empty, corner$/);
  await type("ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowUp", "ArrowUp");
  expect(await focused()).toBe("d3, empty, can move here");
  await type("Enter");
  await app.says("Attacker from d1 to d3.", "[role=log]");

  await tabTo(/^Type a move$/);
  await keyboard.type("E5 e3\n");
  await app.says("Defender from e5 to e3.", "[role=log]");
  await tabTo(/^d3, attacker$/);
});

test("the largest board can be magnified and played on a phone", async () => {
  const app = await App.inGame("alea-evangelii", "", SCREENS.phone);
  await app.press("Zoom");
  await expect.poll(async () => (await app.square("j10").boundingBox())?.width).toBeGreaterThan(34);
  await app.square("c1").tap();
  await app.square("c2").tap();
  await expect.poll(() => app.moves()).toEqual(["c1-c2"]);
});
