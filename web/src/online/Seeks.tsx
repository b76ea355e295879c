// Offers and challenges in a list, and the dialog in which one is read and accepted.
import { useState } from "preact/hooks";
import { href, navigate } from "../app/router.ts";
import { Diagram } from "../board/Diagram.tsx";
import { opponent } from "../board/types.ts";
import { referee } from "../core/index.ts";
import { RulesInWords } from "../rules/RulesInWords.tsx";
import { titleOfRules } from "../rules/titles.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { orSayWhy } from "../ui/notices.tsx";
import { useAsync } from "../ui/use-async.ts";
import { t } from "../words/index.ts";
import { postOwn } from "./api.ts";
import { Form } from "./Form.tsx";
import { onlineGameHref } from "./links.ts";
import { PlayerName } from "./PlayerName.tsx";
import type { Seek } from "./people.ts";
import type { Begun } from "./protocol.ts";
import { session } from "./session.ts";
import { clockText } from "./terms.ts";

const SHOWN_AT_FIRST = 20;

const withdraw = (seek: Seek) => orSayWhy(postOwn(`seeks/${seek.id}/withdraw`));

function rangeText({ min_rating, max_rating }: Seek): string {
  const [least, most] = [String(min_rating), String(max_rating)];
  if (min_rating === null) return max_rating === null ? "" : t.lobby.upTo({ most });
  return max_rating === null ? t.lobby.from({ least }) : t.lobby.between({ least, most });
}

function factsOf(seek: Seek, isOwn: boolean): string {
  const side = seek.side === "random" || isOwn ? seek.side : opponent(seek.side);
  const facts = [
    titleOfRules(seek.rules),
    clockText(seek.clock),
    seek.rated ? t.lobby.rated : t.lobby.casual,
    seek.match && t.newGame.match,
    seek.match && seek.tie_break && t.newGame.tieBreak.label,
    t.lobby.yourSide({ side }),
    rangeText(seek),
  ];
  return facts.filter(Boolean).join(" · ");
}

function SeekDialog({ seek, onClose }: { seek: Seek; onClose: () => void }) {
  const rules = useAsync(() => referee.call("rules", { rules: seek.rules }), [seek.rules]).value;
  const accept = async () => navigate(onlineGameHref((await postOwn<Begun>(`seeks/${seek.id}/accept`)).game));
  return (
    <Dialog title={seek.to ? t.lobby.challenge : t.lobby.offer} onClose={onClose}>
      <div class="invitation-terms">
        {rules ? <Diagram plan={rules.plan} position={rules.plan.homes} /> : <span />}
        <div>
          <PlayerName player={seek.player} linked />
          <p>{factsOf(seek, false)}</p>
        </div>
      </div>
      {session.value.token ? (
        <Form send={accept}>
          <div class="row">
            <Button look="primary" icon="play" submit>
              {t.online.accept}
            </Button>
            {seek.to && <Button onClick={() => withdraw(seek).then(onClose)}>{t.online.decline}</Button>}
          </div>
        </Form>
      ) : (
        <Button look="primary" href={href("account", { next: "lobby" })}>
          {t.lobby.signInToPlay}
        </Button>
      )}
      {rules && <RulesInWords rules={rules} />}
    </Dialog>
  );
}

function OwnSeek({ seek }: { seek: Seek }) {
  return (
    <div class="online-row card own">
      <span class="online-row-words">
        <strong>{seek.to ? t.lobby.yourChallenge({ name: seek.to }) : t.lobby.yourOffer}</strong>
        <span class="muted small">{factsOf(seek, true)}</span>
      </span>
      <Button onClick={() => withdraw(seek)}>{t.lobby.withdraw}</Button>
    </div>
  );
}

/** The player's own come first, then challenges, and then the longest waiting, so that a new one moves no other. */
export function Seeks({ seeks }: { seeks: Seek[] }) {
  // It stays open if the offer goes meanwhile, so that accepting says what became of it.
  const [opened, open] = useState<Seek>();
  const [showsAll, setShowsAll] = useState(false);
  const isOwn = (seek: Seek) => seek.player.name === session.value.name;
  const rank = (seek: Seek) => (isOwn(seek) ? 0 : seek.to ? 1 : 2);
  const sorted = [...seeks].sort((a, b) => rank(a) - rank(b) || a.created - b.created);
  const shown = showsAll ? sorted : sorted.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      {shown.length > 0 && (
        <ul class="online-list seeks">
          {shown.map((seek) => (
            <li key={seek.id}>
              {isOwn(seek) ? (
                <OwnSeek seek={seek} />
              ) : (
                <button type="button" class="online-row card" onClick={() => open(seek)}>
                  <span class="online-row-words">
                    <PlayerName player={seek.player} />
                    <span class="muted small">{factsOf(seek, false)}</span>
                  </span>
                  <span class={seek.to ? "badge urgent" : "badge good"}>
                    {seek.to ? t.lobby.challenge : t.pages.play}
                  </span>
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {shown.length < sorted.length && (
        <Button onClick={() => setShowsAll(true)}>
          {t.games.showMore({ left: sorted.length - shown.length })}
        </Button>
      )}
      {opened && <SeekDialog seek={opened} onClose={() => open(undefined)} />}
    </>
  );
}
