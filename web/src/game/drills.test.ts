import { expect, test } from "vitest";
import type { ReviewedMove } from "../core/study-protocol.ts";
import { drillOf, dueAmong, rescheduled } from "./drills.ts";

test("an error comes back later each time that it is put right, and tomorrow when it is not", () => {
  const noon = (day: string) => new Date(`${day}T12:00`).getTime();
  let drill = { ...drillOf({ rules: "", moves: [] }, 0, {} as ReviewedMove), due: "2026-03-27" };
  const days = [true, true, false, true].map((solved) => {
    drill = rescheduled(drill, solved, noon(drill.due));
    return drill.due;
  });
  expect(days).toEqual(["2026-03-30", "2026-04-06", "2026-04-07", "2026-04-10"]);
  expect(dueAmong([drill], noon("2026-04-09"))).toEqual([]);
  expect(dueAmong([drill], noon("2026-04-10"))).toEqual([drill]);
});
