#!/bin/sh
exec /bin/sh /grade/serverFilesCourse/fulcrum/grade /grade/tests/assignment /grade/student \
    --format prairielearn --out /grade/results/results.json @OPTIONS@
