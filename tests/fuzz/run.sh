#!/usr/bin/env bash
# run.sh [SECONDS] [TARGET...]: fuzzes each target, or all, for that much CPU time, and prints a line of figures for it.
# The fuzz preset must be built. Corpora, logs and findings are kept in build/fuzz/runs, so a run goes on from the last.
set -euo pipefail
cd "$(dirname "$0")/../.."

programs=build/fuzz/tests/fuzz
seconds=600
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$1
    shift
fi
targets=("$@")
if (($# == 0)); then
    targets=("$programs"/fuzz_*)
    targets=("${targets[@]##*/fuzz_}")
fi

failed=0
for target in "${targets[@]}"; do
    if [[ ! -x $programs/fuzz_$target ]]; then
        echo "There is no $programs/fuzz_$target. Is the fuzz preset built?" >&2
        exit 2
    fi
    folder=build/fuzz/runs/$target
    mkdir -p "$folder"/{seeds,corpus,findings}
    "$programs/write_seeds" "$target" "$folder/seeds"
    inputs=("$folder/corpus" "$folder/seeds")
    [[ -d tests/fuzz/regressions/$target ]] && inputs+=("tests/fuzz/regressions/$target")

    # libFuzzer counts wall time, which says little on a busy machine, so it is interrupted when the CPU time is up.
    "$programs/fuzz_$target" -timeout=60 -rss_limit_mb=2048 -print_final_stats=1 -entropic_scale_per_exec_time=1 \
        -dict=tests/fuzz/words.dict -artifact_prefix="$folder/findings/" "${inputs[@]}" >"$folder/log" 2>&1 &
    fuzzer=$!
    trap 'kill "$fuzzer" 2>/dev/null' EXIT
    used=0
    while ((used < seconds)) && sleep 1 && now=$(ps -o cputimes= -p "$fuzzer"); do
        used=$((now))
    done
    kill -USR1 "$fuzzer" 2>/dev/null || true
    if wait "$fuzzer"; then
        outcome="no finding"
    else
        outcome="FINDING: see $folder/log"
        failed=1
    fi
    trap - EXIT
    executions=$(awk '/^stat::number_of_executed_units/ { print $2 }' "$folder/log")
    edges=$(awk '$3 == "cov:" { edges = $4 } END { print edges }' "$folder/log")
    echo "$target: $used s, $executions executions, $edges edges, $outcome"
done
exit "$failed"
