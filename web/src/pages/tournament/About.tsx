import { useState } from "preact/hooks";
import { referee } from "../../core/index.ts";
import { downloadFrom } from "../../online/api.ts";
import { clubHref, tournamentHref } from "../../online/links.ts";
import { LinkDialog } from "../../online/SharedLink.tsx";
import { SESSION } from "../../online/session.ts";
import { clockText } from "../../online/terms.ts";
import { RulesButton } from "../../rules/RulesInWords.tsx";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { durationText } from "./plan/estimate.ts";
import type { Cup } from "./use-tournament.ts";

/** The terms of a tournament, and its links and files. */
export function About({ cup }: { cup: Cup }) {
  const { state, me, organiser } = cup;
  const [showsLink, setShowsLink] = useState(false);
  const rules = useAsync(() => referee.call("rules", { rules: state.rules }), [state.rules]).value;
  const title = titleOfRules(state.rules);
  const key = [organiser, me?.token].filter((token) => token && token !== SESSION).join();
  const hasBegun = state.stage !== "entering";
  const save = (file: string) => orSayWhy(downloadFrom(`tournaments/${state.id}/${file}`, file));
  const facts = [
    title,
    clockText(state.clock),
    t.tournament.formats[state.format],
    state.match ? t.newGame.match : t.newGame.single,
    state.rated && t.lobby.rated,
  ];
  return (
    <section class="card stack">
      <h2>{facts.filter(Boolean).join(" · ")}</h2>
      <p>
        {t.tournament.formatDetails[state.format]}{" "}
        {state.match && state.tie_break && `${t.tournament.tieBreak}.`}
      </p>
      {state.round_minutes > 0 && (
        <p>
          {t.tournament.roundLasts({ time: durationText(state.round_minutes) })} {t.tournament.deadlineRule}
        </p>
      )}
      <div class="row">
        {rules && <RulesButton rules={rules} title={title} />}
        {state.club && (
          <Button icon="people" href={clubHref(state.club.id)}>
            <bdi>{state.club.name}</bdi>
          </Button>
        )}
        <Button icon="zoom" href={cup.linkTo("projector")}>
          {t.tournament.projector}
        </Button>
        {hasBegun && (
          <>
            <Button href={cup.linkTo("print")}>{t.tournament.print}</Button>
            <Button icon="download" onClick={() => save("standings.csv")}>
              {t.tournament.csv}
            </Button>
            <Button icon="download" onClick={() => save("games.otg")}>
              {t.tournament.allGames}
            </Button>
          </>
        )}
        {key && (
          <Button icon="link" onClick={() => setShowsLink(true)}>
            {t.tournament.privateLink}
          </Button>
        )}
      </div>
      {showsLink && (
        <LinkDialog
          title={t.tournament.privateLink}
          text={t.tournament.privateLinkDetail}
          route={tournamentHref(state.id, { key })}
          onClose={() => setShowsLink(false)}
        />
      )}
    </section>
  );
}
