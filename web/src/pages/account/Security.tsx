// What needs the password again, and the list of sessions.
import { useState } from "preact/hooks";
import { getOwn, postOwn } from "../../online/api.ts";
import { Form } from "../../online/Form.tsx";
import type { Sessions } from "../../online/people.ts";
import { stopPush } from "../../online/push.ts";
import { forgetSession, session } from "../../online/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { notify, orSayWhy } from "../../ui/notices.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { rememberDevice } from "./SignIn.tsx";

const DEEDS = {
  async changePassword(password: string, next: string) {
    const { device } = await postOwn<{ device: string }>("me/password", { password, new_password: next });
    rememberDevice(session.peek().name, device);
    notify(t.account.passwordChanged);
  },
  async newCode(password: string) {
    const made = await postOwn<{ recovery_code: string }>("me/recovery-code", { password });
    session.update({ recoveryCode: made.recovery_code });
  },
  async delete(password: string) {
    const { name, devices } = session.peek();
    await postOwn("me/delete", { password });
    session.update({ devices: devices.filter((one) => one.name !== name) });
    forgetSession();
    await stopPush();
  },
};

type Deed = keyof typeof DEEDS;

function PasswordDialog({ deed, onClose }: { deed: Deed; onClose: () => void }) {
  const [password, setPassword] = useState("");
  const [next, setNext] = useState("");
  const { label, detail } = t.account.deeds[deed];
  return (
    <Dialog title={label} onClose={onClose}>
      <Form send={() => DEEDS[deed](password, next).then(onClose)}>
        <p>{detail}</p>
        <TextField
          label={t.account.password}
          autocomplete="current-password"
          value={password}
          onInput={setPassword}
        />
        {deed === "changePassword" && (
          <TextField
            label={t.account.newPassword}
            autocomplete="new-password"
            value={next}
            onInput={setNext}
          />
        )}
        <Button look={deed === "delete" ? "danger" : "primary"} submit>
          {label}
        </Button>
      </Form>
    </Dialog>
  );
}

export function DeedButton({ deed }: { deed: Deed }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={deed === "delete" ? "danger" : undefined} onClick={() => setOpen(true)}>
        {t.account.deeds[deed].label}
      </Button>
      {isOpen && <PasswordDialog deed={deed} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Each list has the more telling names first, since a browser names those that it descends from too. */
function deviceName(agent: string): string {
  const first = (names: string[]) => names.find((name) => agent.includes(name));
  const browser = first(["Edg", "Firefox", "Chrome", "Safari"])?.replace("Edg", "Edge");
  const system = first(["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"]);
  return [browser, system].filter(Boolean).join(" · ") || agent || t.account.someProgram;
}

export function SessionList() {
  const [ended, setEnded] = useState(0);
  const { value, error } = useAsync(
    () => getOwn<Sessions>("sessions"),
    [ended, session.value.devices.at(-1)?.device],
  );
  const end = (id: string) =>
    orSayWhy(postOwn(`sessions/${id}/end`).then(() => setEnded((count) => count + 1)));
  return (
    <section class="card stack">
      <h2>{t.account.sessions}</h2>
      <ErrorLine error={error} />
      <ul class="online-list sessions">
        {value?.sessions.map(({ id, agent, current, last_used }) => (
          <li key={id} class="row apart">
            <span class="online-row-words">
              <strong translate={false}>{deviceName(agent)}</strong>
              <span class="muted small">
                {current ? t.account.thisDevice : t.account.lastUsed({ time: last_used * 1000 })}
              </span>
            </span>
            {!current && <Button onClick={() => end(id)}>{t.account.endSession}</Button>}
          </li>
        ))}
      </ul>
    </section>
  );
}
