#!/bin/sh
# Runs a program under Wine. Its output goes through a file, because the services that Wine starts
# on the way would hold a pipe open.
output=$(mktemp)
wine "$@" >"$output" 2>&1
status=$?
cat "$output"
rm "$output"
exit $status
