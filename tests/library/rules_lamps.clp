; For rules_test.as. A lamp's owner chooses which rule applies.

(defrule rewire
  ?lamp <- (lamp (owner electrician) (label ?label) (watts ?watts) (watchers $?watchers))
  =>
  (modify ?lamp (owner council) (label (str-cat ?label "!")) (lit TRUE) (watts (* 2 ?watts)) (state broken)
                (watchers ?watchers warden)))

(defrule echo
  (lamp (id ?id) (owner crier) (label ?label) (watts ?watts) (lit ?lit) (watchers $?watchers))
  (is-a (id ?id) (concept thing))
  =>
  (assert (shout (words ?label) (loudness ?watts) (urgent ?lit) (who ?id) (hearers ?watchers))))

(defrule spin
  ?lamp <- (lamp (owner spinner) (watts ?watts))
  =>
  (modify ?lamp (watts (+ ?watts 1))))

(defrule divide
  (lamp (owner divider) (watts ?watts))
  =>
  (/ 1 ?watts))
