import { navigate, type Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { post } from "../../online/api.ts";
import { OwnNameField } from "../../online/Form.tsx";
import { gameKeys, tournamentKeys } from "../../online/keys.ts";
import { onlineGameHref, tournamentHref } from "../../online/links.ts";
import type { Created } from "../../online/protocol.ts";
import { CLOCKS, clockText, LONGEST_NAME, onlineOptions } from "../../online/terms.ts";
import { Segments, Select, TextField, Toggle } from "../../ui/fields.tsx";
import { t } from "../../words/index.ts";
import { sideOptions } from "../new-game/OptionsForm.tsx";
import { SetupPage } from "../new-game/SetupPage.tsx";

function termsOf(rules: string) {
  const { clock, tieBreak } = onlineOptions.peek();
  return { rules, clock: CLOCKS[clock], tie_break: tieBreak };
}

async function createGame(rules: string): Promise<void> {
  const { name, side, match } = onlineOptions.peek();
  const { id, ...key } = await post<Created>("games", { ...termsOf(rules), name, side, match });
  gameKeys.update(id, key);
  navigate(onlineGameHref(id));
}

async function createTournament(rules: string, name: string): Promise<void> {
  const { id, token } = await post<Created>("tournaments", { ...termsOf(rules), name });
  tournamentKeys.update(id, { organiser: token, name });
  navigate(tournamentHref(id));
}

function FriendOptions() {
  const { side, match } = onlineOptions.value;
  return (
    <>
      <OwnNameField optional />
      <Segments
        label={t.newGame.yourSide}
        options={sideOptions()}
        value={side}
        onChange={(chosen) => onlineOptions.update({ side: chosen })}
      />
      <Segments
        label={t.newGame.format}
        options={[
          { value: false, label: t.newGame.single },
          { value: true, label: t.newGame.match },
        ]}
        value={match}
        onChange={(chosen) => onlineOptions.update({ match: chosen })}
      />
    </>
  );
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
        <FriendOptions />
      )}
      {(forClub || options.match) && (
        <Toggle
          {...t.newGame.tieBreak}
          checked={options.tieBreak}
          onChange={(tieBreak) => onlineOptions.update({ tieBreak })}
        />
      )}
      <Select
        label={t.newGame.clock}
        options={CLOCKS.map((clock, value) => ({ value, label: clockText(clock) }))}
        value={options.clock}
        onChange={(clock) => onlineOptions.update({ clock })}
      />
    </SetupPage>
  );
}
