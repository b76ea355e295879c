import { useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { opponent, type Side } from "../../board/types.ts";
import { referee } from "../../core/index.ts";
import type { RulesView } from "../../core/protocol.ts";
import { MoveEntry } from "../../game/MoveEntry.tsx";
import { MoveList } from "../../game/MoveList.tsx";
import { marksOf, offeredMoves } from "../../game/marks.ts";
import { RepetitionQuestion } from "../../game/RepetitionQuestion.tsx";
import { Seat } from "../../game/Seat.tsx";
import { useMagnifier } from "../../game/use-magnifier.tsx";
import { gameKeys } from "../../online/keys.ts";
import { tournamentHref } from "../../online/links.ts";
import { OtherSeats } from "../../online/OtherSeats.tsx";
import type { RemoteGame } from "../../online/remote-game.ts";
import { rulesTitle } from "../../online/terms.ts";
import { RulesButton } from "../../rules/RulesInWords.tsx";
import { settings } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { Stage } from "../../ui/Stage.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { RemoteActions } from "./RemoteActions.tsx";
import { RemoteStatus } from "./RemoteStatus.tsx";
import { type RemotePlay, type Shown, useRemotePlay } from "./use-remote-play.ts";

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
  if (!own || !other) return null;
  const take = () => {
    gameKeys.update(remote.id, other);
    onSeatSwitched();
  };
  const nameOf = (side: Side) => remote.state.value[side]?.name || t.sides[side];
  return <OtherSeats own={nameOf(own)} others={[{ name: nameOf(other.side), take }]} />;
}

function RemoteSeat({ play, rules, side }: { play: RemotePlay; rules: RulesView; side: Side }) {
  const { remote, state, view } = play;
  const name = state[side]?.name ?? "";
  const clock = { read: () => remote.timeLeft(side), running: state.clock_running && state.turn === side };
  return (
    <Seat
      side={side}
      name={side === play.own ? t.online.you(name) : name}
      goal={rules.goals[side]}
      plies={view.plies}
      toMove={view.turn === side && (play.browsing || state.stage === "playing")}
      points={state.match?.wins[side]}
      clock={state.clock ? clock : undefined}
    />
  );
}

function Screen({ remote, rules, tooLate, onSeatSwitched, shown }: Props & { shown: Shown }) {
  const play = useRemotePlay(remote, shown);
  const { state, live, view, canMove, remark, doubtful } = play;
  const [flipped, setFlipped] = useState(false);
  const magnifier = useMagnifier(rules.plan.size);
  const coaching = settings.value;
  const moves = useMemo(
    () => (canMove ? offeredMoves(live, coaching) : undefined),
    [live, canMove, coaching],
  );
  const marks = [...marksOf(view, coaching.coachKingLines), ...(remark?.marks ?? [])];
  const home = play.own ?? rules.turn;
  const near = flipped ? opponent(home) : home;
  const title = rulesTitle(state.rules);

  return (
    <Stage
      title={title}
      subtitle={[
        state.match && t.play.matchGame(state.match.game),
        state.clock && t.online.clock(state.clock),
      ]
        .filter(Boolean)
        .join(" · ")}
      actions={
        <>
          <RulesButton rules={rules} title={title} />
          {state.tournament && (
            <Button icon="people" label={t.pages.tournament} href={tournamentHref(state.tournament)} />
          )}
        </>
      }
      above={<RemoteSeat play={play} rules={rules} side={opponent(near)} />}
      below={<RemoteSeat play={play} rules={rules} side={near} />}
      board={
        <Board
          {...{ marks, flipped, moves, onMove: play.onMove, onRefused: play.onRefused }}
          plan={rules.plan}
          position={view.position}
          lastMove={view.plies.at(-1)?.step}
          magnified={magnifier.on}
          movable={canMove ? live.turn : undefined}
        />
      }
    >
      <RemoteStatus play={play} tooLate={tooLate} />
      <RemoteActions play={play}>
        <Button icon="flip" repeatable onClick={() => setFlipped(!flipped)}>
          {t.play.flip}
        </Button>
        {magnifier.button}
      </RemoteActions>
      <MoveList plies={live.plies} shown={play.shown} onShow={play.show}>
        {play.own && <MoveEntry onEnter={play.submit} />}
      </MoveList>
      <SeatChoice remote={remote} onSeatSwitched={onSeatSwitched} />
      {doubtful && <RepetitionQuestion move={doubtful} onPlay={play.send} onClose={play.dropDoubt} />}
    </Stage>
  );
}

export function RemoteGameScreen(props: Props) {
  const { rules, winner, reason } = props.remote.state.value;
  const moves = props.remote.moves.value;
  const { value: shown, error } = useAsync(async (): Promise<Shown> => {
    const ending = winner ? { winner, reason: reason ?? "" } : undefined;
    return { game: { rules, moves, ending }, live: await referee.call("game", { rules, moves }) };
  }, [moves.join(), winner]);
  if (error) return <Problem title={t.online.cannotOpen} error={error} />;
  return shown ? <Screen {...props} shown={shown} /> : null;
}
