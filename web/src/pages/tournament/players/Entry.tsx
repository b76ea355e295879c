// Before the start: the joining link for the organiser, and the way in for a player.
import { useState } from "preact/hooks";
import { post } from "../../online/api.ts";
import { Form, OwnNameField } from "../../online/Form.tsx";
import { tournamentHref } from "../../online/links.ts";
import { SharedLink } from "../../online/SharedLink.tsx";
import { LONGEST_NAME, onlineOptions } from "../../online/terms.ts";
import { Button } from "../../ui/Button.tsx";
import { Question } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { t } from "../../words/index.ts";
import type { Club } from "./use-tournament.ts";

function AddPlayer({ club }: { club: Club }) {
  const [name, setName] = useState("");
  async function add() {
    // With no token, or the place would be the organiser's own.
    await post(`tournaments/${club.state.id}/join`, { invite: club.invite, name });
    setName((now) => (now === name ? "" : now));
  }
  return (
    <Form send={add}>
      <div class="row field-row">
        <TextField label={t.tournament.addPlayer} maxLength={LONGEST_NAME} value={name} onInput={setName} />
        <Button icon="plus" submit>
          {t.tournament.add}
        </Button>
      </div>
    </Form>
  );
}

function Start({ club }: { club: Club }) {
  const [asking, setAsking] = useState(false);
  const answers = [{ label: t.tournament.start, act: () => orSayWhy(club.send("start")) }];
  return (
    <>
      <Button
        look="primary"
        icon="play"
        disabled={club.state.standings.length < 2}
        onClick={() => setAsking(true)}
      >
        {t.tournament.start}
      </Button>
      {asking && (
        <Question
          title={t.tournament.start}
          text={t.tournament.startQuestion}
          answers={answers}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Entry({ club }: { club: Club }) {
  const { state, me, organiser, invite } = club;
  const entered = me && !state.players[me.number]?.withdrawn;
  return (
    <section class="card stack">
      <h2>{organiser ? t.tournament.joinTitle : t.tournament.enterTitle}</h2>
      {organiser ? (
        <>
          <SharedLink label={t.tournament.joinLink} route={tournamentHref(state.id, { invite })} />
          <AddPlayer club={club} />
        </>
      ) : (
        <p>{entered ? t.tournament.entered : invite ? t.tournament.format : t.tournament.needsLink}</p>
      )}
      {invite && !entered && (
        <Form send={() => club.enter(onlineOptions.peek().name)}>
          <div class="row field-row">
            <OwnNameField />
            <Button look={organiser ? undefined : "primary"} submit>
              {organiser ? t.tournament.enterMyself : t.tournament.enter}
            </Button>
          </div>
        </Form>
      )}
      {organiser && <Start club={club} />}
    </section>
  );
}
