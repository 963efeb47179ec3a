#!/bin/sh
# An engine for tests: fake-engine.sh FOLDER PROTOCOL [FAULT [GAME]].
# From the usual first position it slides two stones out and back, so two of them draw by
# repetition. It shows its FAULT at each turn of its process's GAMEth game (default: first).
# In FOLDER it notes what it reads (heard), and its starts and children (pids).
set -f
folder=$1 protocol=$2 fault=${3-none} faulty_game=${4-1}
game=0 turns=0
echo $$ >>"$folder/pids"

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

go() {
  case $((turns % 4)) in
    0) turn=0a1a2:1a1a2 ;;
    1) turn=2d4d3:3d4d3 ;;
    2) turn=0a2a1:1a2a1 ;;
    3) turn=2d3d4:3d3d4 ;;
  esac
  answer 'bestmove '
}

case $fault in
  die-at-once) echo 'no licence' >&2; exit 5 ;;
  stay-mute) exec sleep 600 ;;
esac

while read -r line; do
  echo "$line" >>"$folder/heard"
  # shellcheck disable=SC2086 # Split into words.
  set -- $line
  case $protocol:$1 in
    ugi:ugi) printf 'option name Hash type spin\r\noption name MaxTurns type spin\r\n\r\nugiok\r\n' ;;
    ugi:setoption) if [ "$5" = bad ]; then echo 'info string error: bad is no number'; fi ;;
    ugi:isready) echo readyok ;;
    ugi:uginewgame) game=$((game + 1)) ;;
    ugi:position) turns=$(($# > 5 ? $# - 6 : 0)) ;;
    ugi:go) printf 'info depth 2 score cp -7 nodes 50 pv x\ninfo multipv 2 score mate -1\n'; go ;;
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
