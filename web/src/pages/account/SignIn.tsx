import { useState } from "preact/hooks";
import type { Route } from "../../app/router.ts";
import { useHistoryState } from "../../app/use-history-state.ts";
import { get, post } from "../../online/api.ts";
import { Form } from "../../online/Form.tsx";
import type { Lobby, SignedIn } from "../../online/people.ts";
import { session } from "../../online/session.ts";
import { LONGEST_PLAYER_NAME, onlineOptions } from "../../online/terms.ts";
import { Button } from "../../ui/Button.tsx";
import { Segments, TextField } from "../../ui/fields.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

type Way = "signIn" | "register" | "recover";

const isSameName = (a: string, b: string) => a.trim().toLowerCase() === b.toLowerCase();

export function rememberDevice(name: string, device: string): void {
  session.update({
    devices: [...session.peek().devices.filter((one) => one.name !== name), { name, device }],
  });
}

function ask(way: Way, name: string, password: string, code: string): Promise<SignedIn> {
  if (way === "register") return post("players", { name, password, invitation: code });
  if (way === "recover") return post("recovery", { name, password, recovery_code: code });
  const device = session.peek().devices.find((one) => isSameName(name, one.name))?.device;
  return post("sessions", { name, password, device });
}

export function SignIn({ route }: { route: Route }) {
  const invitation = route.query.get("invitation") ?? "";
  const isNew = invitation || session.peek().devices.length === 0;
  const [way, setWay] = useHistoryState<Way>("way", isNew ? "register" : "signIn");
  const [name, setName] = useHistoryState("name", "");
  const [password, setPassword] = useState("");
  const [code, setCode] = useState(invitation);
  const registration = useAsync(() => get<Lobby>("lobby"), []).value?.registration;

  async function enter(): Promise<void> {
    const answer = await ask(way, name, password, code);
    rememberDevice(answer.name, answer.device);
    // A tournament asks for a name of its own, and this is the likely one.
    if (!onlineOptions.peek().name) onlineOptions.update({ name: answer.name });
    session.update({
      token: answer.token,
      name: answer.name,
      recoveryCode: answer.recovery_code ?? "",
      hasTakenSeats: false,
    });
  }

  const codeLabel =
    way === "recover"
      ? t.account.recoveryCode
      : way === "register" && registration === "invitation" && t.account.invitation;
  return (
    <>
      <h1>{t.account[way]}</h1>
      <section class="card stack">
        <Segments<Way>
          label={t.account.haveOne}
          value={way === "recover" ? "signIn" : way}
          onChange={setWay}
          options={[
            { value: "signIn", label: t.account.haveOneYes },
            { value: "register", label: t.account.haveOneNo },
          ]}
        />
        {way === "register" && registration === "closed" ? (
          <p>{t.core.account.closed}</p>
        ) : (
          <Form key={way} send={enter}>
            <TextField
              label={t.account.name}
              autocomplete="username"
              maxLength={LONGEST_PLAYER_NAME}
              value={name}
              onInput={setName}
            />
            {codeLabel && <TextField label={codeLabel} value={code} onInput={setCode} />}
            <TextField
              label={way === "recover" ? t.account.newPassword : t.account.password}
              autocomplete={way === "signIn" ? "current-password" : "new-password"}
              value={password}
              onInput={setPassword}
            />
            {way === "register" && <p class="muted small">{t.account.registerDetail}</p>}
            <Button look="primary" submit>
              {t.account[way]}
            </Button>
          </Form>
        )}
        {way === "signIn" && (
          <Button look="quiet" onClick={() => setWay("recover")}>
            {t.account.forgotten}
          </Button>
        )}
      </section>
      <p class="muted">{t.account.why}</p>
    </>
  );
}
