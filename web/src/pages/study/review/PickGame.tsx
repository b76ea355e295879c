import { useState } from "preact/hooks";
import { href, navigate } from "../../../app/router.ts";
import { readGames } from "../../../game/import.ts";
import { PlayedUnder } from "../../../game/reading.tsx";
import { recordOf } from "../../../game/start.ts";
import { games } from "../../../store/games.ts";
import type { SavedGame } from "../../../store/saved-game.ts";
import { t } from "../../../strings/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { pairingOf } from "../../games/GameTile.tsx";
import { lineHref } from "../lines.ts";
import { FileButton } from "../widgets.tsx";

const PAGE_LENGTH = 24;

/** `rules` overrule those of the game, which may have been a guess. */
function reviewHref(game: SavedGame, rules: string): string {
  if (!rules) return href(`review/${game.id}`);
  const { moves, names, ending } = recordOf(game);
  return lineHref("review", { rules, moves }, { ...names, winner: ending?.winner });
}

export function PickGame() {
  const [rules, setRules] = useState("");
  const [text, setText] = useState("");
  const [error, setError] = useState<unknown>();
  const [imports, setImports] = useState(0);
  const [length, setLength] = useState(PAGE_LENGTH);
  const list = useAsync(
    async () => (await games.list()).filter(({ moves }) => moves.length > 0),
    [imports],
  ).value;

  async function take(file: Blob): Promise<void> {
    const read = await readGames(file, rules);
    if (read.games.length > 0) await games.addAll(read.games);
    const [[first, second], [fault]] = [read.games, read.errors];
    if (first && !second && !fault) return navigate(href(`review/${first.id}`));
    setError(fault && t.study.faults(fault, read.errors.length));
    setImports(imports + 1);
  }

  return (
    <div class="page narrow">
      <h1>{t.study.tools.review.title}</h1>
      <section class="stack">
        <TextField
          label={t.review.paste}
          placeholder={t.games.pasteExample}
          value={text}
          onInput={setText}
          rows={5}
        />
        <PlayedUnder value={rules} onChange={setRules} />
        <ErrorLine error={error} />
        <div class="row apart">
          <FileButton onFiles={([file]) => take(file).catch(setError)}>{t.games.chooseFile}</FileButton>
          <Button
            look="primary"
            disabled={!text.trim()}
            onClick={() => take(new Blob([text])).catch(setError)}
          >
            {t.study.reviewThis}
          </Button>
        </div>
      </section>
      <section class="stack">
        <h2>{t.review.pick}</h2>
        {list?.length === 0 && <p class="muted">{t.review.none}</p>}
        {list?.slice(0, length).map((game) => (
          <a key={game.id} class="card listed-game" href={reviewHref(game, rules)}>
            <strong>{pairingOf(game)}</strong>
            <span class="muted small">
              {game.title} · {t.games.when(game.updated, game.moves.length)}
            </span>
          </a>
        ))}
        {list && list.length > length && (
          <Button onClick={() => setLength(length + PAGE_LENGTH)}>
            {t.games.showMore(list.length - length)}
          </Button>
        )}
      </section>
    </div>
  );
}
