import { expect, test } from "vitest";
import { href, parseRoute } from "./router.ts";

test("a link keeps any text, and leaves rules strings readable", () => {
  const title = "50% & more? #1 + Þór %2F";
  const link = href("open/a", { title, rules: "dim:7 start:/7/", moves: "" });
  expect(link).toMatch(/&rules=dim:7\+start:\/7\/$/);
  const { page, path, query } = parseRoute(link);
  expect([page, path, query.get("title")]).toEqual(["open", ["a"], title]);
});
