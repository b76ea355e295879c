import { useState } from "preact/hooks";
import { get } from "../../../online/api.ts";
import type { Change, Changes } from "../../../online/tournaments.ts";
import { Button } from "../../../ui/Button.tsx";
import { Question } from "../../../ui/Dialog.tsx";
import { orSayWhy } from "../../../ui/notices.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { namesOf, resultText } from "../results.ts";
import type { Cup } from "../use-tournament.ts";

function changeText(cup: Cup, { kind, player, round, former_name, games, game_count }: Change): string {
  const [game] = games;
  if (kind === "result" && game) {
    const results = (when: "before" | "after") =>
      games.map((one) => resultText(cup, one, one.game, one[when])).join(" · ");
    return t.tournament.changedResult({
      round: game.round,
      pairing: namesOf(cup, game),
      before: results("before"),
      after: results("after"),
    });
  }
  return t.tournament.change({
    kind: kind.replace("-", ""),
    name: cup.nameOf(player),
    former: former_name ?? "",
    round: round ?? 0,
    games: game_count,
  });
}

/** The latest page, and as many older ones as have been asked for. */
async function loadChanges(cup: Cup, pages: number): Promise<Changes> {
  const all: Changes = { changes: [], more: null };
  do {
    const { changes, more } = await get<Changes>(
      `tournaments/${cup.state.id}/changes?before=${all.more ?? ""}`,
      cup.organiser,
    );
    Object.assign(all, { changes: [...all.changes, ...changes], more });
  } while (all.more && --pages > 0);
  return all;
}

export function ChangeLog({ cup }: { cup: Cup }) {
  const [pages, setPages] = useState(1);
  const [undos, setUndos] = useState(0);
  const [asked, setAsked] = useState<Change>();
  const { value, error } = useAsync(() => loadChanges(cup, pages), [cup.state.version, pages, undos]);
  const undo = ({ number }: Change) =>
    orSayWhy(cup.change(`changes/${number}/undo`).then(() => setUndos(undos + 1)));
  return (
    <section class="card stack">
      <h2>{t.tournament.changes}</h2>
      <ErrorLine error={error} />
      {value?.changes.length === 0 && <p class="muted">{t.tournament.noChanges}</p>}
      <ul class="entry-list change-log">
        {value?.changes.map((change) => (
          <li key={change.number} class="row">
            <p>
              {change.undone ? <s>{changeText(cup, change)}</s> : changeText(cup, change)}
              <span class="muted small">
                {t.tournament.when({ time: change.created * 1000 })}
                {change.by && " · "}
                <bdi>{change.by}</bdi>
              </span>
            </p>
            {change.undone && <span class="badge">{t.tournament.undone}</span>}
            {!change.undone && change.kind !== "settings" && change.kind !== "link" && (
              <Button look="quiet" icon="undo" label={t.tournament.undo} onClick={() => setAsked(change)} />
            )}
          </li>
        ))}
      </ul>
      {value?.more && <Button onClick={() => setPages(pages + 1)}>{t.tournament.olderChanges}</Button>}
      {asked && (
        <Question
          title={t.tournament.undoQuestion}
          text={changeText(cup, asked)}
          answers={[{ label: t.tournament.undo, act: () => undo(asked) }]}
          onClose={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}
