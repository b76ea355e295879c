// A game that has not begun, as its maker, the invited friend and anyone else see it.
import { useState } from "preact/hooks";
import { href } from "../../app/router.ts";
import { Diagram } from "../../board/Diagram.tsx";
import { opponent, type Side } from "../../board/types.ts";
import type { RulesView } from "../../core/protocol.ts";
import { Form, OwnNameField } from "../../online/Form.tsx";
import { gameKeys } from "../../online/keys.ts";
import { onlineGameHref } from "../../online/links.ts";
import type { RemoteGame } from "../../online/remote-game.ts";
import { SharedLink } from "../../online/SharedLink.tsx";
import { SESSION } from "../../online/session.ts";
import { clockText, onlineOptions } from "../../online/terms.ts";
import { RulesInWords } from "../../rules/RulesInWords.tsx";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { t } from "../../words/index.ts";
import { SeatLinkDialog } from "./RemoteActions.tsx";

const invitedBy = (name?: string): string => (name ? t.online.invitedBy({ name }) : t.online.invited);

interface Props {
  remote: RemoteGame;
  rules: RulesView;
  invite?: string;
}

function Sending({ remote }: Props) {
  const [moving, setMoving] = useState(false);
  const invite = gameKeys.get(remote.id)?.invite;
  return (
    <>
      {invite && <SharedLink label={t.online.inviteLink} route={onlineGameHref(remote.id, { invite })} />}
      {!invite && <p>{t.online.linkElsewhere}</p>}
      <p>{t.online.beginsOnAccept}</p>
      {remote.token !== SESSION && <Button onClick={() => setMoving(true)}>{t.online.moveSeat}</Button>}
      {moving && <SeatLinkDialog remote={remote} onClose={() => setMoving(false)} />}
      <Button look="danger" onClick={() => orSayWhy(remote.withdraw())}>
        {t.online.withdraw}
      </Button>
    </>
  );
}

function Accepting({ remote, invite = "" }: Props) {
  return (
    <Form send={() => remote.join(invite, onlineOptions.peek().name)}>
      <OwnNameField optional />
      <Button look="primary" icon="play" submit>
        {t.online.accept}
      </Button>
    </Form>
  );
}

export function Invitation(props: Props) {
  const { remote, rules, invite } = props;
  const state = remote.state.value;
  const own = remote.side.value;
  if (state.stage === "withdrawn" || !(own || invite)) {
    return (
      <div class="page narrow">
        <h1>{state.stage === "withdrawn" ? t.online.withdrawn : t.online.notBegun}</h1>
        {state.stage === "waiting" && <p>{t.online.notBegunDetail}</p>}
        <div class="row">
          <Button href={href("online")}>{t.online.myGames}</Button>
        </div>
      </div>
    );
  }
  const side: Side = own ?? (state.attackers ? "defenders" : "attackers");
  return (
    <div class="page invitation">
      <h1>{own ? t.online.sendLink : invitedBy(state[opponent(side)]?.name)}</h1>
      <section class="card stack">
        <div class="invitation-terms">
          <Diagram plan={rules.plan} position={rules.plan.homes} />
          <div>
            <h2>{titleOfRules(state.rules)}</h2>
            <p>{t.online.terms({ side, match: Boolean(state.match), clock: clockText(state.clock) })}</p>
            {state.match?.tie_break && <p>{t.tournament.tieBreak}.</p>}
          </div>
        </div>
        {own ? <Sending {...props} /> : <Accepting {...props} />}
      </section>
      <section class="card stack">
        <h2>{t.rules.rules}</h2>
        <RulesInWords rules={rules} />
      </section>
    </div>
  );
}
