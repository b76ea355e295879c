import { navigate, type Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { post } from "../../online/api.ts";
import { OwnNameField } from "../../online/Form.tsx";
import { gameKeys, tournamentKeys } from "../../online/keys.ts";
import { onlineGameHref, tournamentHref } from "../../online/links.ts";
import type { Created } from "../../online/protocol.ts";
import { sessionIfAny } from "../../online/session.ts";
import { CLOCKS, LONGEST_NAME, onlineOptions } from "../../online/terms.ts";
import { Segments, TextField } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { SetupPage } from "../new-game/SetupPage.tsx";
import { ClockField, SideAndLength, TieBreakField } from "./TermsFields.tsx";

function termsOf(rules: string) {
  const { clock, tieBreak } = onlineOptions.peek();
  return { rules, clock: CLOCKS[clock], tie_break: tieBreak };
}

async function createGame(rules: string): Promise<void> {
  const { name, side, match } = onlineOptions.peek();
  const own = sessionIfAny();
  const { id, ...key } = await post<Created>("games", { ...termsOf(rules), name, side, match }, own);
  // An account's seat must go when its session does.
  gameKeys.update(id, own ? { invite: key.invite } : key);
  navigate(onlineGameHref(id));
}

async function createTournament(rules: string, name: string): Promise<void> {
  const own = sessionIfAny();
  const { id, token } = await post<Created>("tournaments", { ...termsOf(rules), name }, own);
  if (!own) tournamentKeys.update(id, { organiser: token, name });
  navigate(tournamentHref(id));
}

/** Makes a game or, with `?kind=tournament`, a tournament. */
export function InvitePage({ route }: { route: Route }) {
  const [forClub, setForClub] = useHistoryState("forClub", route.query.get("kind") === "tournament");
  const [name, setName] = useHistoryState("name", "");
  const options = onlineOptions.value;
  return (
    <SetupPage
      route={route}
      heading={forClub ? t.online.organise : t.online.invite}
      action={forClub ? t.tournament.create : t.online.getLink}
      onStart={(rules) =>
        forClub ? createTournament(rules, name.trim() || t.pages.tournament) : createGame(rules)
      }
    >
      <Segments
        label={t.online.kind}
        options={[
          { value: false, label: t.online.oneFriend },
          { value: true, label: t.pages.tournament },
        ]}
        value={forClub}
        onChange={setForClub}
      />
      {forClub ? (
        <>
          <TextField label={t.tournament.name} maxLength={LONGEST_NAME} value={name} onInput={setName} />
          <p class="muted small">{t.tournament.format}</p>
        </>
      ) : (
        <>
          <OwnNameField optional />
          <SideAndLength />
        </>
      )}
      {(forClub || options.match) && <TieBreakField />}
      <ClockField value={options.clock} onChange={(clock) => onlineOptions.update({ clock })} />
    </SetupPage>
  );
}
