// The joining link and the list of names for the organiser, and the way in for a player.
import { useState } from "preact/hooks";
import { Form, OwnNameField } from "../../../online/Form.tsx";
import { tournamentHref } from "../../../online/links.ts";
import { SharedLink } from "../../../online/SharedLink.tsx";
import { session } from "../../../online/session.ts";
import { onlineOptions } from "../../../online/terms.ts";
import type { TournamentState } from "../../../online/tournaments.ts";
import { Button } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { t } from "../../../words/index.ts";
import type { Cup } from "../use-tournament.ts";
import { pastedPlayers } from "./pasted.ts";

/** So many of the longest names fit in one request. */
const BATCH = 50;

function AddPlayers({ cup }: { cup: Cup }) {
  const [text, setText] = useState("");
  const players = pastedPlayers(text);
  async function add() {
    for (let start = 0; start < players.length; start += BATCH) {
      await cup.change("players", { players: players.slice(start, start + BATCH) });
      // What is left stays in the box, if one of its names is refused.
      const rest = players
        .slice(start + BATCH)
        .map(({ name, rating }) => [name, rating].filter(Boolean).join("\t"));
      setText((now) => (start > 0 || now === text ? rest.join("\n") : now));
    }
  }
  return (
    <Form send={add}>
      <TextField
        label={t.tournament.addPlayers}
        placeholder={t.tournament.addPlayersDetail}
        rows={4}
        value={text}
        onInput={setText}
      />
      <Button icon="plus" submit>
        {t.tournament.add({ count: players.length })}
      </Button>
    </Form>
  );
}

function standingOf({ state, invite }: Cup, isEntered: boolean): string {
  if (isEntered) return t.tournament.entered;
  if (!invite) return t.tournament.needsLink;
  return state.stage === "entering" ? t.tournament.formatDetails[state.format] : t.tournament.lateEntry;
}

export const takesEntries = ({ stage, format }: TournamentState): boolean =>
  stage === "entering" || (stage === "playing" && format === "swiss");

export function Entry({ cup }: { cup: Cup }) {
  const { state, me, organiser, invite } = cup;
  const isEntered = me !== undefined && state.standings.some(({ player }) => player === me.number);
  if (!takesEntries(state) || (isEntered && !organiser && state.stage !== "entering")) return null;
  return (
    <section class="card stack">
      <h2>{organiser ? t.tournament.joinTitle : t.tournament.enterTitle}</h2>
      {organiser ? (
        <>
          <AddPlayers cup={cup} />
          <SharedLink label={t.tournament.joinLink} route={tournamentHref(state.id, { invite })} />
        </>
      ) : (
        <p>{standingOf(cup, isEntered)}</p>
      )}
      {invite && !isEntered && (
        <Form send={() => cup.enter(onlineOptions.peek().name)}>
          {state.rated && (
            <p class="muted small">
              {session.value.token ? t.tournament.ratedEntry : t.tournament.unratedEntry}
            </p>
          )}
          <div class="row field-row">
            <OwnNameField />
            <Button look={organiser ? undefined : "primary"} submit>
              {organiser ? t.tournament.enterMyself : t.tournament.enter}
            </Button>
          </div>
        </Form>
      )}
    </section>
  );
}
