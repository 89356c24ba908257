#!/bin/sh
# backup.sh FOLDER: makes one backup of BEIZ_DB each day, and keeps the newest BEIZ_KEEP_BACKUPS.
set -u
folder=$1
keep=${BEIZ_KEEP_BACKUPS:-14}
[ "$keep" -ge 1 ] || { echo "BEIZ_KEEP_BACKUPS must be a number from 1." >&2; exit 1; }

while :; do
    today="$folder/beiz-$(date +%F).db"
    # An old backup goes only once a new one is whole. A failed one is tried again.
    if [ ! -e "$today" ] && beiz backup "$today"; then
        printf '%s\n' "$folder"/beiz-????-??-??.db | sort -r | tail -n "+$((keep + 1))" |
            while read -r old; do rm -- "$old"; done
    fi
    sleep 600
done
