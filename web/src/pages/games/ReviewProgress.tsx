import { reviewing } from "../../game/many.ts";
import { t } from "../../words/index.ts";
import { Progress } from "../study/widgets.tsx";

export function ReviewProgress() {
  if (!reviewing.value) return null;
  const { done, total, stop } = reviewing.value;
  return (
    <Progress words={t.games.reviewing({ number: done + 1, total })} share={done / total} onStop={stop} />
  );
}
