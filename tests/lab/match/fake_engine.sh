#!/bin/bash
# A UCI engine that answers from a script: fake_engine.sh ON_FEN ANSWER...
# Each ANSWER is for one ply of the game, both sides' in turn. ON_FEN is for any set-up position.
# An answer is a move, or a misdeed: crash, hang or babble.
# With VERDICT set, it supports "state" and always gives that position and result.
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
      case $answer in
        crash) kill -KILL $$ ;;
        hang) sleep 600 ;;
        babble) yes "info string thinking" ;;
        *) printf 'info bestmove a1a1\r\nbestmove %s\r\n' "$answer" ;;
      esac
      ;;
    quit) exit ;;
  esac
done
