; Every kind of form.
(defglobal ?*low* = 3)
(deftemplate alarm (slot level (type INTEGER) (default 1)) (multislot by))
(deffunction half (?x) (if (> ?x 0) then (/ ?x 2) else 0))
(deffacts start (guard (id a) (health 8) (label "Gate") (awake TRUE) (sees b c)) (guard (id b) (health 1)))
(defrule tire (declare (salience 5))
  ?g <- (guard (health ?h&:(> ?h ?*low*)) (sees ? $?rest) (label ?label))
  (not (alarm (level 2|3))) (exists (guard (id ~a))) (test (neq ?label ""))
  =>
  (bind ?n (length$ ?rest))
  (loop-for-count (?i 1 ?n) (printout t (str-cat ?label ?i) (nth$ ?i ?rest) crlf))
  (modify ?g (health (half ?h)))
  (assert (alarm (by (create$ ?rest x)))))
(defrule calm (or (guard (awake FALSE)) (forall (guard (id ?id)) (alarm (by $? ?id $?)))) ?a <- (alarm) => (retract ?a))
