#!/bin/bash
# One pod of the Indexed Job in job.yaml. The last pod to finish merges. Arguments go to `cushare run`.
set -uo pipefail

index=${JOB_COMPLETION_INDEX:?the Job must have completionMode: Indexed}
pods=${CUSHARE_PODS:?}
out=${CUSHARE_OUT:?}
node=${NODE_NAME:?}
mode=${CUSHARE_MODE:-nodes}
baseline=()
[[ -z ${CUSHARE_BASELINE:-} ]] || baseline=(--baseline "$CUSHARE_BASELINE")

case $mode in
nodes) ;;
shards) set -- "$@" --partition "slice:$((index + 1))/$pods" ;;
*)
    echo "CUSHARE_MODE is \`$mode\`, and must be nodes or shards" >&2
    exit 2
    ;;
esac

mkdir -p "$out/finished" || exit 3
cushare run --driver "${CUSHARE_DRIVER:-system}" --quiet --node "$node" --out "$out/pods/$index" "${baseline[@]}" "$@"
status=$?
# It is renamed into place, so that no other pod reads it half written.
echo "$node" >"$out/finished/.$index" && mv "$out/finished/.$index" "$out/finished/$index" || exit 3

runs=()
for ((other = 0; other < pods; other++)); do
    [[ -f $out/finished/$other ]] || exit "$status"
    [[ ! -s $out/pods/$other/run.json ]] || runs+=("$out/pods/$other")
done
# Two pods can finish at once.
mkdir "$out/merging" 2>/dev/null || exit "$status"

merged=3
if ((${#runs[@]})); then
    cushare merge "${runs[@]}" --out "$out/report" "${baseline[@]}"
    merged=$?
fi
# A cell can change and still pass, which only a diff shows.
if ((merged == 0 && ${#baseline[@]})); then
    cushare diff "$CUSHARE_BASELINE" "$out/report"
    merged=$?
fi
if ((${#runs[@]} < pods)); then
    echo "only ${#runs[@]} of $pods pods gave results" >&2
    merged=3
fi
# Anti-affinity does not count pods that have ended, so a late pod can land where another has been.
if [[ $mode == nodes ]] && (($(sort -u "$out"/finished/* | wc -l) < pods)); then
    echo "the $pods pods did not run on $pods different nodes" >&2
    merged=3
fi
exit $((merged ? merged : status))
