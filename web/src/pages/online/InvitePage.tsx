import { navigate, type Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { post } from "../../online/api.ts";
import { OwnNameField } from "../../online/Form.tsx";
import { gameKeys } from "../../online/keys.ts";
import { onlineGameHref } from "../../online/links.ts";
import type { Created } from "../../online/protocol.ts";
import { sessionIfAny } from "../../online/session.ts";
import { CLOCKS, onlineOptions } from "../../online/terms.ts";
import { Segments } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { SetupPage } from "../new-game/SetupPage.tsx";
import { createTournament, DraftFields, newDraft } from "../tournament/plan/Draft.tsx";
import { ClockField, SideAndLength, TieBreakField } from "./TermsFields.tsx";

async function createGame(rules: string): Promise<void> {
  const { name, side, match, clock, tieBreak } = onlineOptions.peek();
  const own = sessionIfAny();
  const { id, ...key } = await post<Created>(
    "games",
    { rules, clock: CLOCKS[clock], tie_break: tieBreak, name, side, match },
    own,
  );
  // An account's seat must go when its session does.
  gameKeys.update(id, own ? { invite: key.invite } : key);
  navigate(onlineGameHref(id));
}

/** Makes a game or, with `?kind=tournament`, a tournament, which `?club=` puts on a club's page. */
export function InvitePage({ route }: { route: Route }) {
  const [isTournament, setIsTournament] = useHistoryState(
    "isTournament",
    route.query.get("kind") === "tournament",
  );
  const [draft, setDraft] = useHistoryState("draft", newDraft(route.query.get("club") ?? ""));
  const options = onlineOptions.value;
  const clock = CLOCKS[options.clock] ?? null;
  return (
    <SetupPage
      route={route}
      heading={isTournament ? t.online.organise : t.online.invite}
      action={isTournament ? t.tournament.create : t.online.getLink}
      onStart={(rules) => (isTournament ? createTournament(draft, rules, clock) : createGame(rules))}
    >
      {(rules?: string) => (
        <>
          <Segments
            label={t.online.kind}
            options={[
              { value: false, label: t.online.oneFriend },
              { value: true, label: t.pages.tournament },
            ]}
            value={isTournament}
            onChange={setIsTournament}
          />
          {isTournament ? (
            <DraftFields {...{ draft, rules, clock }} onChange={setDraft} />
          ) : (
            <>
              <OwnNameField optional />
              <SideAndLength />
              {options.match && <TieBreakField />}
            </>
          )}
          <ClockField value={options.clock} onChange={(chosen) => onlineOptions.update({ clock: chosen })} />
        </>
      )}
    </SetupPage>
  );
}
