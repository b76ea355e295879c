import * as v from "valibot";

/** Which rules the user wants. It is stored, with set-ups and as a preference. */
export const choiceShape = v.object({
  /** A preset's name, or a rules string. */
  base: v.string(),
  with: v.array(v.string()),
  without: v.array(v.string()),
  /** 0 keeps the base's own board. */
  size: v.number(),
});
