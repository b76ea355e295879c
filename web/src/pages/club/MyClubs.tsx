import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import { postOwn, randomKey } from "../../online/api.ts";
import { clubHref } from "../../online/links.ts";
import { TextDialog } from "../../online/TextDialog.tsx";
import { LONGEST_NAME } from "../../online/terms.ts";
import { useOwnClubs } from "../../online/use-own-clubs.ts";
import { Button } from "../../ui/Button.tsx";
import { t } from "../../words/index.ts";

export function MyClubs() {
  const clubs = useOwnClubs();
  // With the key, a second try makes no second club.
  const [key, setKey] = useState<string>();
  const create = async (name: string) =>
    navigate(clubHref((await postOwn<{ id: string }>("clubs", { name, key })).id));
  return (
    <section class="stack">
      <h2>{t.club.mine}</h2>
      <ul class="online-list">
        {clubs.map(({ id, name, manager }) => (
          <li key={id}>
            <a class="online-row card" href={clubHref(id)}>
              <span class="online-row-words">
                <strong>{name}</strong>
              </span>
              {manager && <span class="badge">{t.club.manager}</span>}
            </a>
          </li>
        ))}
      </ul>
      <div class="row">
        <Button icon="plus" onClick={() => setKey(randomKey())}>
          {t.club.create}
        </Button>
      </div>
      {key && (
        <TextDialog
          title={t.club.create}
          text={t.club.createDetail}
          label={t.club.name}
          maxLength={LONGEST_NAME}
          send={create}
          onClose={() => setKey(undefined)}
        />
      )}
    </section>
  );
}
