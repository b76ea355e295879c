// What a player, and a moderator, can do about another player.
import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Question } from "../ui/Dialog.tsx";
import { notify, orSayWhy } from "../ui/notices.tsx";
import { t } from "../words/index.ts";
import { postOwn } from "./api.ts";
import { playerPath } from "./links.ts";
import { me } from "./session.ts";
import { TextDialog } from "./TextDialog.tsx";
import { LONGEST_PLAYER_NAME, LONGEST_TEXT } from "./terms.ts";

export const setBlocked = (name: string, blocked: boolean) =>
  orSayWhy(postOwn(`${playerPath(name)}/block`, { blocked }));

/** With a `game`, a report shows the moderators its chat. */
export function BlockAndReport({ name, game }: { name: string; game?: string }) {
  const [isReporting, setReporting] = useState(false);
  if (!me.value || me.value.name === name) return null;
  const isBlocked = me.value.blocked.includes(name);
  const report = (reason: string) =>
    postOwn(`${playerPath(name)}/report`, { reason, game }).then(() => notify(t.moderation.reported));
  return (
    <>
      <Button onClick={() => setBlocked(name, !isBlocked)}>
        {isBlocked ? t.moderation.unblock : t.moderation.block}
      </Button>
      <Button onClick={() => setReporting(true)}>{t.moderation.report}</Button>
      {isReporting && (
        <TextDialog
          title={t.moderation.report}
          text={t.moderation.reportDetail({ name, withChat: Boolean(game) })}
          label={t.moderation.reason}
          maxLength={LONGEST_TEXT}
          send={report}
          onClose={() => setReporting(false)}
        />
      )}
    </>
  );
}

interface ModeratorProps {
  name: string;
  banned?: boolean;
  /** Gets the player's name as it is afterwards. */
  onChanged: (name: string) => void;
}

export function BanAndRename({ name, banned, onChanged }: ModeratorProps) {
  const [opened, open] = useState<"ban" | "rename">();
  if (!me.value?.moderator || me.value.name === name) return null;
  const close = () => open(undefined);
  async function setBanned(to: boolean): Promise<void> {
    await postOwn(`${playerPath(name)}/ban`, { banned: to });
    if (to) notify(t.moderation.banned({ name }));
    onChanged(name);
  }
  const rename = async (to: string) =>
    onChanged((await postOwn<{ name: string }>(`${playerPath(name)}/rename`, { name: to })).name);
  return (
    <>
      <Button look="danger" onClick={() => (banned ? orSayWhy(setBanned(false)) : open("ban"))}>
        {banned ? t.moderation.unban : t.moderation.ban}
      </Button>
      <Button onClick={() => open("rename")}>{t.moderation.rename}</Button>
      {opened === "ban" && (
        <Question
          title={t.moderation.ban}
          text={t.moderation.banQuestion({ name })}
          answers={[{ label: t.moderation.ban, look: "danger", act: () => orSayWhy(setBanned(true)) }]}
          onClose={close}
        />
      )}
      {opened === "rename" && (
        <TextDialog
          title={t.moderation.rename}
          text={t.moderation.renameDetail({ name })}
          label={t.moderation.newName}
          maxLength={LONGEST_PLAYER_NAME}
          send={rename}
          onClose={close}
        />
      )}
    </>
  );
}
