import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SIDES } from "../../board/types.ts";
import { PictureButtons } from "../../game/PictureButtons.tsx";
import { recordFileName } from "../../game/ShareDialog.tsx";
import { downloadFrom } from "../../online/api.ts";
import { BlockAndReport } from "../../online/Conduct.tsx";
import { onlineGameHref } from "../../online/links.ts";
import { PlayerName } from "../../online/PlayerName.tsx";
import type { RemoteGame } from "../../online/remote-game.ts";
import { LinkDialog } from "../../online/SharedLink.tsx";
import { SESSION } from "../../online/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog, Question } from "../../ui/Dialog.tsx";
import { orSayWhy } from "../../ui/notices.tsx";
import { ErrorLine } from "../../ui/Problem.tsx";
import { t } from "../../words/index.ts";
import { PlaySettings } from "../settings/PlaySettings.tsx";
import type { RemotePlay } from "./use-remote-play.ts";

type Opened = "resign" | "menu" | "spectators" | "seat" | undefined;

interface Props {
  play: RemotePlay;
  open: (dialog: Opened) => void;
}

function PlayerButtons({ play: { remote, state, live, own, isAbortable }, open }: Props) {
  const over = state.stage !== "playing";
  const cannotOffer = over || state.offer !== null;
  const hasMoved = live.plies.some(({ side }) => side === own);
  return (
    <>
      {!state.rated && (
        <Button
          icon="undo"
          disabled={cannotOffer || !hasMoved}
          onClick={() => orSayWhy(remote.offer("takeback"))}
        >
          {t.online.takeback}
        </Button>
      )}
      <Button
        icon="draw"
        disabled={cannotOffer || isAbortable}
        onClick={() => orSayWhy(remote.offer("draw"))}
      >
        {t.online.draw}
      </Button>
      <Button icon="flag" disabled={over} onClick={() => open("resign")}>
        {isAbortable ? t.lobby.abort : t.play.resign}
      </Button>
    </>
  );
}

function Players({ play: { state, own } }: Pick<Props, "play">) {
  return (
    <>
      {SIDES.map((side) => {
        const { name, account } = state[side] ?? {};
        return (
          name &&
          account && (
            <div key={side} class="row">
              <PlayerName player={{ ...account, name }} linked />
              {own && side !== own && (
                <BlockAndReport name={name} game={state[own]?.account ? state.id : undefined} />
              )}
            </div>
          )
        );
      })}
    </>
  );
}

function Menu({ play, open }: Props) {
  const { remote, state, own } = play;
  const [error, setError] = useState<unknown>();
  return (
    <Dialog title={t.play.thisGame} onClose={() => open(undefined)}>
      <div class="menu">
        <Button icon="link" onClick={() => open("spectators")}>
          {t.online.spectators}
        </Button>
        {own && remote.token !== SESSION && (
          <Button icon="upload" onClick={() => open("seat")}>
            {t.online.moveSeat}
          </Button>
        )}
        <Button
          icon="download"
          onClick={() => downloadFrom(`games/${remote.id}/record`, recordFileName()).catch(setError)}
        >
          {t.share.download}
        </Button>
      </div>
      <ErrorLine error={error} />
      <PictureButtons line={play.game} shown={play.shown} />
      <Players play={play} />
      <PlaySettings rated={state.rated} />
    </Dialog>
  );
}

export function SeatLinkDialog({ remote, onClose }: { remote: RemoteGame; onClose: () => void }) {
  const route = onlineGameHref(remote.id, { seat: remote.token });
  return (
    <LinkDialog title={t.online.moveSeat} text={t.online.moveSeatDetail} route={route} onClose={onClose} />
  );
}

/** The toolbar and its dialogs. `children` are the buttons that concern only the view. */
export function RemoteActions({ play, children }: { play: RemotePlay; children: ComponentChildren }) {
  const [opened, open] = useState<Opened>();
  const { remote } = play;
  const close = () => open(undefined);
  const leave = play.isAbortable ? t.lobby.abort : t.play.resign;
  return (
    <>
      <div class="toolbar">
        {play.own && <PlayerButtons play={play} open={open} />}
        {children}
        <Button icon="more" onClick={() => open("menu")}>
          {t.play.more}
        </Button>
      </div>
      {opened === "resign" && (
        <Question
          title={leave}
          text={play.isAbortable ? t.lobby.abortQuestion : t.play.resignQuestion}
          answers={[{ label: leave, look: "danger", act: () => orSayWhy(remote.resign()) }]}
          onClose={close}
        />
      )}
      {opened === "menu" && <Menu play={play} open={open} />}
      {opened === "seat" && <SeatLinkDialog remote={remote} onClose={close} />}
      {opened === "spectators" && (
        <LinkDialog
          title={t.online.spectators}
          text={t.online.spectatorsDetail}
          route={onlineGameHref(remote.id)}
          onClose={close}
        />
      )}
    </>
  );
}
