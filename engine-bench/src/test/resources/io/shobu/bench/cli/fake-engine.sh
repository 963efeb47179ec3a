#!/bin/sh
# An engine for tests: fake-engine.sh FOLDER PROTOCOL [FAULT [GAME]].
# From the usual first position it slides two stones out and back, so two of them draw by
# repetition. It shows its FAULT at each turn of its process's GAMEth game (default: first).
# In FOLDER it notes what it reads (heard), its starts and children (pids), and where it works (pwd).
set -f
folder=$1 protocol=$2 fault=${3-none} faulty_game=${4-1}
game=0 turns=0
echo $$ >>"$folder/pids"
pwd -P >"$folder/pwd"

leave_a_child() {
  sleep 600 &
  echo $! >>"$folder/pids"
}

misbehave() {
  case $fault in
    crash) echo 'out of cheese' >&2; exit 3 ;;
    crash-leaving-a-child) leave_a_child; exit 4 ;;
    hang) leave_a_child; wait ;;
    close) exec >&-; leave_a_child >/dev/null; wait ;;
    flood) exec yes 'info string more' ;;
    flood-one-line) yes | tr -d '\n' ;;
    flood-stderr) yes | head -c 1000000 >&2 ;;
    cheat) turn=0a1a2:0b1b2 ;;
    resign) turn=none ;;
    babble) turn=$(printf '<script>\033[2J') ;;
    overrun) sleep 0.05 ;;
    pause)
      # As Ctrl-Z and fg do, once. The answer is then late through no fault of the engine's.
      if mkdir "$folder/paused" 2>/dev/null; then kill -s STOP $PPID; sleep 1.5; kill -s CONT $PPID; fi
      ;;
    TERM | KILL)
      # Only once, so that the same command can then finish.
      if mkdir "$folder/signalled" 2>/dev/null; then leave_a_child; kill -s "$fault" $PPID; wait; fi
      ;;
  esac
}

answer() {
  if [ "$game" -eq "$faulty_game" ]; then misbehave; fi
  echo "$1$turn"
}

turn_after() {
  case $(($1 % 4)) in
    0) turn=0a1a2:1a1a2 ;;
    1) turn=2d4d3:3d4d3 ;;
    2) turn=0a2a1:1a2a1 ;;
    3) turn=2d3d4:3d3d4 ;;
  esac
}

go() {
  turn_after $((turns + 1))
  reply=$turn
  turn_after "$turns"
  case $fault in
    guess-right | break-off*) turn="$turn ponder $reply" ;;
    guess-wrong*) turn="$turn ponder 2b4b3:3b4b3" ;;
  esac
  answer 'bestmove '
}

ugi_go() {
  case $fault in
    confident) score=500 ;;
    hopeless) score=-500 ;;
    *) score=-7 ;;
  esac
  printf 'info depth 2 score cp %s nodes 50 pv x\ninfo multipv 2 score mate -1\n' "$score"
  printf 'info depth 3 score cp 99 lowerbound\ninfo depth 4 currmove x\n'
  go
}

case $fault in
  die-at-once) echo 'no licence' >&2; exit 5 ;;
  start-slowly) sleep 0.3 ;;
  stay-mute) exec sleep 600 ;;
esac

while read -r line; do
  echo "$line" >>"$folder/heard"
  # shellcheck disable=SC2086 # Split into words.
  set -- $line
  case $protocol:$1 in
    ugi:ugi)
      if [ -f "$folder/id" ]; then echo "id name $(cat "$folder/id")"; fi
      printf 'option name %s\r\n' 'Hash type spin' ' MaxTurns  type spin min 1 max 500' 'Ponder type check' 'Clear  Hash type button'
      printf '\r\nugiok\r\n'
      ;;
    ugi:setoption)
      case $5 in
        bad) echo 'info string error: bad is no number' ;;
        quiet) echo 'info string error log disabled' ;;
      esac
      ;;
    ugi:isready) echo readyok ;;
    ugi:uginewgame) game=$((game + 1)) ;;
    ugi:position) turns=$(($# > 5 ? $# - 6 : 0)) ;;
    ugi:go) if [ "$2" != ponder ]; then ugi_go; elif [ "$fault" = break-off ]; then echo 'bestmove none'; fi ;;
    ugi:ponderhit)
      case $fault in
        break-off) ;;
        break-off-late) sleep 0.1; echo 'bestmove none' ;;
        *) ugi_go ;;
      esac
      ;;
    ugi:stop)
      if [ "$fault" = guess-wrong-and-linger ]; then sleep 0.1; fi
      if [ "$fault" != break-off ]; then echo 'bestmove none'; fi
      ;;
    usp:hello) echo 'ok usp 1' ;;
    usp:ready | usp:position) echo "ok $1" ;;
    usp:new) game=$((game + 1)) turns=0; echo 'ok new' ;;
    usp:play)
      turns=$((turns + 1))
      if [ "$fault" = refuse ]; then echo 'error illegal'; else echo 'ok play'; fi
      ;;
    usp:go) go ;;
    line:b | line:w)
      # The first request of all is the runner's trial, which comes before any game.
      mkdir "$folder/tried" 2>/dev/null || game=1
      case $1:$2:$4 in
        b:*bbbb:*) turn=Ub12h12 ;;
        b:*) turn=Db8h8 ;;
        w:*:wwww*) turn=Db3h3 ;;
        *) turn=Ub7h7 ;;
      esac
      answer ''
      ;;
    *:quit) exit ;;
  esac
done
echo end-of-input >>"$folder/heard"
