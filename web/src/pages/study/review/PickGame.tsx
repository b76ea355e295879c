import { useState } from "preact/hooks";
import { href, navigate } from "../../../app/router.ts";
import { useHistoryState } from "../../../app/use-history-state.ts";
import { importGames } from "../../../game/import.ts";
import { endingQuery, pastedQuery } from "../../../game/links.ts";
import { shownName } from "../../../game/names.ts";
import { PlayedUnder } from "../../../game/PlayedUnder.tsx";
import { broughtFile } from "../../../game/record-file.ts";
import { recordOf } from "../../../game/start.ts";
import { titleOfGame, titleOfRules } from "../../../rules/titles.ts";
import { games } from "../../../store/games.ts";
import type { SavedGame } from "../../../store/saved-game.ts";
import { keptHref } from "../../../store/use-kept.ts";
import { type KeptReview, reviews } from "../../../store/work.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { KeptList } from "../../../ui/KeptList.tsx";
import { notify } from "../../../ui/notices.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import { pairingOf, whenOf } from "../../games/GameTile.tsx";
import { lineHref } from "../lines.ts";

const PAGE_LENGTH = 24;

/** `rules` overrule those of the game, which may have been a guess. */
function reviewHref(game: SavedGame, rules: string): string {
  if (!rules) return href(`review/${game.id}`);
  const { moves, names, ending } = recordOf(game);
  return lineHref("review", { rules, moves }, { ...names, ...endingQuery(ending) });
}

function nameOf({ game: { names, rules, moves }, review }: KeptReview): string {
  const pairing = t.core.study.pairing({
    attackers: shownName(names.attackers) || t.sides.attackers,
    defenders: shownName(names.defenders) || t.sides.defenders,
  });
  return t.review.summary({
    pairing,
    title: titleOfRules(rules),
    whole: review.complete,
    done: review.moves.length,
    moves: moves.length,
  });
}

export function PickGame() {
  const [rules, setRules] = useHistoryState("playedUnder", "");
  const [text, setText] = useHistoryState("pasted", "");
  const [error, setError] = useState<unknown>();
  const [imports, setImports] = useState(0);
  const [length, setLength] = useState(PAGE_LENGTH);
  const list = useAsync(
    async () => (await games.list()).filter(({ moves }) => moves.length > 0),
    [imports],
  ).value;

  async function take(file: Blob): Promise<void> {
    const read = await importGames(await broughtFile(file, rules));
    const [[first, second], [fault]] = [read.games, read.errors];
    if (first && !second && !fault) return navigate(href(`review/${first.id}`));
    if (first)
      notify(t.games.imported({ added: read.games.length - read.known, known: read.known, failed: 0 }));
    setError(fault && t.study.faults({ first: fault, more: read.errors.length - 1 }));
    setImports(imports + 1);
  }

  async function takeText(): Promise<void> {
    const query = await pastedQuery(text, rules);
    if (query) navigate(href("review", query));
    else await take(new Blob([text]));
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
          <Button look="primary" disabled={!text.trim()} onClick={() => takeText().catch(setError)}>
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
              {titleOfGame(game)} · {whenOf(game)}
            </span>
          </a>
        ))}
        {list && list.length > length && (
          <Button onClick={() => setLength(length + PAGE_LENGTH)}>
            {t.games.showMore({ left: list.length - length })}
          </Button>
        )}
      </section>
      <KeptList
        heading={t.review.kept}
        folder={reviews}
        nameOf={nameOf}
        hrefOf={(review) => keptHref("review", review)}
      />
    </div>
  );
}
