#!/bin/bash
# A UCI engine that answers from a script: fake_engine.sh ON_FEN ANSWER...
# Each ANSWER is for one ply of the game, both sides' in turn. ON_FEN is for any set-up position.
# An answer is a move, or a misdeed: crash, hang, babble, complain or ignore.
# With VERDICT set, it supports "state" and always gives that position and result.
# With LACKS set to a word of "go", it meets that limit with the misdeed ON_LACK instead.
on_fen=$1
script=("${@:2}")

while read -r -a words; do
  case ${words[0]} in
    uci) printf '%s\n' "${VERDICT:+id supports state}" uciok ;;
    isready) echo readyok ;;
    state) echo "state $VERDICT" ;;
    position)
      ply=$((${#words[@]} > 2 ? ${#words[@]} - 3 : 0))
      answer=${script[ply]}
      if [[ ${words[1]} == fen ]]; then answer=$on_fen; fi
      ;;
    go)
      if [[ ${words[1]} == "$LACKS" ]]; then answer=$ON_LACK; fi
      case $answer in
        crash) kill -KILL $$ ;;
        hang) sleep 600 ;;
        babble) yes "info string thinking" ;;
        complain) echo "unknown go subcommand" ;;
        ignore) ;;
        *) printf 'info bestmove a1a1\r\nbestmove %s\r\n' "$answer" ;;
      esac
      ;;
    setoption) echo "No such option: ${words[2]}" ;;
    quit) exit ;;
  esac
done
