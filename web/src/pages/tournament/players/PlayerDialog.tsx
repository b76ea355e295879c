import { useState } from "preact/hooks";
import { Form } from "../../../online/Form.tsx";
import { tournamentHref } from "../../../online/links.ts";
import { LinkDialog } from "../../../online/SharedLink.tsx";
import { LONGEST_NAME } from "../../../online/terms.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog, Question } from "../../../ui/Dialog.tsx";
import { TextField, Toggle } from "../../../ui/fields.tsx";
import { orSayWhy } from "../../../ui/notices.tsx";
import { t } from "../../../words/index.ts";
import { latestRound } from "../results.ts";
import type { Cup } from "../use-tournament.ts";

interface Props {
  cup: Cup;
  number: number;
  onClose: () => void;
}

function RoundsOff({ cup, number }: Omit<Props, "onClose">) {
  const { state } = cup;
  const next = latestRound(state) + 1;
  const rounds = Array.from({ length: (state.last_round ?? 0) + 1 - next }, (_, index) => next + index);
  return (
    <>
      {rounds.map((round) => (
        <Toggle
          key={round}
          label={t.tournament.roundOff({ round })}
          detail={round === next && t.tournament.roundOffDetail}
          checked={state.players[number]?.rounds_off?.includes(round) ?? false}
          onChange={(off) => orSayWhy(cup.change(`players/${number}/round-off`, { round, off }))}
        />
      ))}
    </>
  );
}

/** All that can be done to one entry, by the organiser or by its player. */
export function PlayerDialog({ cup, number, onClose }: Props) {
  const name = cup.nameOf(number);
  const [typed, setTyped] = useState(name);
  const [asking, setAsking] = useState<"withdraw" | "link">();
  const [token, setToken] = useState<string>();
  const { state, me, organiser } = cup;
  const isActive = !state.players[number]?.withdrawn && state.stage !== "over";
  const withdraw = () => orSayWhy(cup.change(`players/${number}/withdraw`)).then(onClose);
  const renew = () =>
    orSayWhy(cup.send<{ token: string }>(`players/${number}/token`).then((made) => setToken(made.token)));
  const back = () => setAsking(undefined);
  if (token) {
    return (
      <LinkDialog
        title={t.tournament.newLinkFor({ name })}
        text={t.tournament.newLinkDetail}
        route={tournamentHref(state.id, { key: token })}
        onClose={onClose}
      />
    );
  }
  if (asking === "withdraw") {
    const answers = [{ label: t.tournament.withdraw, look: "danger" as const, act: withdraw }];
    return (
      <Question
        title={t.tournament.withdrawOne({ name })}
        text={t.tournament.withdrawQuestion}
        answers={answers}
        onClose={back}
      />
    );
  }
  if (asking === "link") {
    return (
      <Question
        title={t.tournament.newLinkFor({ name })}
        text={[t.tournament.newLinkQuestion, state.players[number]?.rated && t.tournament.newLinkUnrates]
          .filter(Boolean)
          .join(" ")}
        answers={[{ label: t.tournament.newLink, act: renew }]}
        onClose={back}
      />
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {(organiser || state.stage === "entering") && (
        <Form send={() => cup.change(`players/${number}/name`, { name: typed }).then(onClose)}>
          <div class="row field-row">
            <TextField
              label={t.tournament.playersName}
              maxLength={LONGEST_NAME}
              value={typed}
              onInput={setTyped}
            />
            <Button submit>{t.tournament.save}</Button>
          </div>
        </Form>
      )}
      {isActive && <RoundsOff {...{ cup, number }} />}
      {isActive && (
        <div class="row">
          {organiser && me?.number !== number && (
            <Button icon="link" onClick={() => setAsking("link")}>
              {t.tournament.newLink}
            </Button>
          )}
          <Button icon="flag" onClick={() => setAsking("withdraw")}>
            {t.tournament.withdraw}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
