import { useState } from "preact/hooks";
import { postOwn } from "../../online/api.ts";
import { Form } from "../../online/Form.tsx";
import type { Account } from "../../online/people.ts";
import { canPush, startPush, stopPush, subscription } from "../../online/push.ts";
import { Button } from "../../ui/Button.tsx";
import { Select, Toggle } from "../../ui/fields.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";

const USUAL_DAYS_OFF = 7;

function PushSwitch({ account }: { account: Account }) {
  const [tries, setTries] = useState(0);
  const isOn = Boolean(useAsync(subscription, [tries]).value);
  if (!canPush()) return <p class="muted">{t.push.unavailable}</p>;
  async function set(on: boolean): Promise<void> {
    await orSayWhy(on ? startPush(account.push_key) : stopPush().then(() => postOwn("me/push/stop")));
    setTries((count) => count + 1);
  }
  return <Toggle label={t.push.label} detail={t.push.detail} checked={isOn} onChange={set} />;
}

function DaysOff({ account: { away_ms, days_off_left: left } }: { account: Account }) {
  const [chosen, choose] = useState(USUAL_DAYS_OFF);
  const days = away_ms > 0 ? 0 : Math.min(chosen, left);
  const options = Array.from({ length: left }, (_, index) => ({
    value: index + 1,
    label: t.account.days({ days: index + 1 }),
  }));
  return (
    <Form send={() => postOwn("me/days-off", { days })}>
      <p>
        {away_ms > 0 ? t.account.away({ time: Date.now() + away_ms }) : t.account.daysOffDetail({ left })}
      </p>
      <div class="row field-row">
        {days > 0 && <Select label={t.account.daysOff} options={options} value={days} onChange={choose} />}
        {(days > 0 || away_ms > 0) && (
          <Button submit>{away_ms > 0 ? t.account.comeBack : t.account.takeDaysOff}</Button>
        )}
      </div>
    </Form>
  );
}

export function Correspondence({ account }: { account: Account }) {
  return (
    <section class="card stack">
      <h2>{t.account.correspondence}</h2>
      <PushSwitch account={account} />
      <DaysOff account={account} />
    </section>
  );
}
