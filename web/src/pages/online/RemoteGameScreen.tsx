import { opponent, type Side } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import type { RulesView } from "../../core/protocol.ts";
import { GameStage } from "../../game/GameStage.tsx";
import type { Occupant } from "../../game/Seat.tsx";
import { gameKeys } from "../../online/keys.ts";
import { tournamentHref } from "../../online/links.ts";
import { OtherSeats } from "../../online/OtherSeats.tsx";
import { nameOfOccupant, PlayerMarks } from "../../online/PlayerName.tsx";
import type { RemoteGame } from "../../online/remote-game.ts";
import { SESSION } from "../../online/session.ts";
import { clockText } from "../../online/terms.ts";
import { titleOfRules } from "../../rules/titles.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../words/index.ts";
import { GameChat } from "./GameChat.tsx";
import { RemoteActions } from "./RemoteActions.tsx";
import { RemoteStatus } from "./RemoteStatus.tsx";
import { type Shown, useRemotePlay } from "./use-remote-play.ts";

interface Props {
  remote: RemoteGame;
  rules: RulesView;
  /** The visitor came by an invitation that someone else had accepted. */
  tooLate: boolean;
  onSeatSwitched: () => void;
}

function SeatChoice({ remote, onSeatSwitched }: Pick<Props, "remote" | "onSeatSwitched">) {
  const own = remote.side.value;
  const other = remote.seats.find(({ side }) => side !== own);
  // An account's seat for which this browser has no token cannot be put aside.
  const canSwitch = remote.seats.some(({ side, token }) => side === own && token !== SESSION);
  if (!own || !other || !canSwitch) return null;
  const take = () => {
    gameKeys.update(remote.id, other);
    onSeatSwitched();
  };
  const nameOf = (side: Side) => remote.state.value[side]?.name || t.sides[side];
  return <OtherSeats own={nameOf(own)} others={[{ name: nameOf(other.side), take }]} />;
}

function Screen({ remote, rules, tooLate, onSeatSwitched, shown }: Props & { shown: Shown }) {
  const play = useRemotePlay(remote, shown);
  const { state, own } = play;
  const facts = [
    state.rated && t.lobby.rated,
    state.match && t.play.matchGame({ number: state.match.game }),
    state.clock && clockText(state.clock),
  ];

  function occupantOf(side: Side): Occupant {
    const name = nameOfOccupant(state[side]);
    const account = state[side]?.account;
    const clock = { read: () => remote.timeLeft(side), running: state.clock_running && state.turn === side };
    const ownName = name ? t.online.you({ name }) : t.play.you;
    return {
      name: side === own ? ownName : name,
      marks: account && <PlayerMarks player={account} />,
      points: state.match?.wins[side],
      clock: state.clock ? clock : undefined,
    };
  }

  return (
    <GameStage
      {...{ rules, occupantOf }}
      flow={play}
      title={titleOfRules(state.rules)}
      subtitle={facts.filter(Boolean).join(" · ")}
      action={
        state.tournament && (
          <Button icon="people" label={t.pages.tournament} href={tournamentHref(state.tournament)} />
        )
      }
      home={own ?? rules.turn}
      watching={!own}
      footer={
        <>
          {own && !state[opponent(own)]?.account?.bot && <GameChat remote={remote} own={own} />}
          <SeatChoice remote={remote} onSeatSwitched={onSeatSwitched} />
        </>
      }
    >
      {(viewButtons) => (
        <>
          <RemoteStatus play={play} tooLate={tooLate} />
          <RemoteActions play={play}>{viewButtons}</RemoteActions>
        </>
      )}
    </GameStage>
  );
}

export function RemoteGameScreen(props: Props) {
  const { rules, winner, reason } = props.remote.state.value;
  const moves = props.remote.moves.value;
  const { value: shown, error } = useAsync(async (): Promise<Shown> => {
    const game = { rules, moves, ending: winner ? { winner, reason } : undefined };
    return { game, live: await referee.call("game", game) };
  }, [moves.join(), winner]);
  if (error) return <Problem title={t.online.cannotOpen} error={error} />;
  return shown ? <Screen {...props} shown={shown} /> : null;
}
