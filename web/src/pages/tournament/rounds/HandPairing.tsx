import { useState } from "preact/hooks";
import { Form } from "../../../online/Form.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import { t } from "../../../words/index.ts";
import type { Cup } from "../use-tournament.ts";

export function HandPairing({ cup, round, onClose }: { cup: Cup; round: number; onClose: () => void }) {
  const options = cup.state.players.flatMap(({ withdrawn }, value) =>
    withdrawn ? [] : { value, label: cup.nameOf(value) },
  );
  options.sort((a, b) => a.label.localeCompare(b.label, document.documentElement.lang));
  const [first, setFirst] = useState(options[0]?.value);
  const [second, setSecond] = useState(options[1]?.value);
  return (
    <Dialog title={t.tournament.pairByHand} onClose={onClose}>
      <Form send={() => cup.change("pair", { first, second, round }).then(onClose)}>
        <p>{t.tournament.pairByHandDetail}</p>
        <Select label={t.tournament.attacksFirst} options={options} value={first} onChange={setFirst} />
        <Select label={t.tournament.defendsFirst} options={options} value={second} onChange={setSecond} />
        <Button look="primary" submit>
          {t.tournament.pairThem}
        </Button>
      </Form>
    </Dialog>
  );
}
