import { useState } from "preact/hooks";
import { get } from "../../../online/api.ts";
import { Form } from "../../../online/Form.tsx";
import { tournamentHref } from "../../../online/links.ts";
import { LinkDialog } from "../../../online/SharedLink.tsx";
import { LONGEST_NAME } from "../../../online/terms.ts";
import type { Organisers } from "../../../online/tournaments.ts";
import { Button } from "../../../ui/Button.tsx";
import { Question } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { orSayWhy } from "../../../ui/notices.tsx";
import { ErrorLine } from "../../../ui/Problem.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { t } from "../../../words/index.ts";
import type { Cup } from "../use-tournament.ts";

export function FurtherOrganisers({ cup }: { cup: Cup }) {
  const { id } = cup.state;
  const [name, setName] = useState("");
  const [made, setMade] = useState<string>();
  const [edits, setEdits] = useState(0);
  const [leaving, setLeaving] = useState<Organisers["organisers"][number]>();
  const { value, error } = useAsync(
    () => get<Organisers>(`tournaments/${id}/organisers`, cup.organiser),
    [edits],
  );
  async function add() {
    setMade((await cup.send<{ token: string }>("organisers", { name })).token);
    setName("");
    setEdits(edits + 1);
  }
  const remove = (other: string) =>
    orSayWhy(cup.send(`organisers/${other}/remove`).then(() => setEdits(edits + 1)));
  return (
    <section class="card stack">
      <h2>{t.tournament.furtherOrganisers}</h2>
      <ErrorLine error={error} />
      <ul class="entry-list">
        {value?.organisers.map((other) => (
          <li key={other.id} class="row">
            <bdi>{other.name}</bdi>
            <Button
              look="quiet"
              icon="trash"
              label={t.tournament.removeOne({ name: other.name })}
              onClick={() => setLeaving(other)}
            />
          </li>
        ))}
      </ul>
      <Form send={add}>
        <div class="row field-row">
          <TextField
            label={t.tournament.organisersName}
            maxLength={LONGEST_NAME}
            value={name}
            onInput={setName}
          />
          <Button icon="link" submit>
            {t.tournament.makeLink}
          </Button>
        </div>
      </Form>
      {made && (
        <LinkDialog
          title={t.tournament.furtherOrganisers}
          text={t.tournament.organisersLinkDetail}
          route={tournamentHref(id, { key: made })}
          onClose={() => setMade(undefined)}
        />
      )}
      {leaving && (
        <Question
          title={t.tournament.removeOne({ name: leaving.name })}
          text={t.tournament.removeOrganiserQuestion}
          answers={[{ label: t.tournament.remove, look: "danger", act: () => remove(leaving.id) }]}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </section>
  );
}
