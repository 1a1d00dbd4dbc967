; A character that the predator can both see and reach runs to another waypoint.

(deffunction gap (?x ?y ?to-x ?to-y)
  (sqrt (+ (** (- ?to-x ?x) 2) (** (- ?to-y ?y) 2))))

; Rule 1: to the nearest waypoint that it can see, and that the predator can neither see nor reach.
(defrule take-cover
  (declare (salience 1))
  ?character <- (character (id ?who) (in-sight TRUE) (in-range TRUE) (moving FALSE) (last ?last))
  (waypoint (id ?last) (x ?x) (y ?y) (sees $?seen))
  (waypoint (id ?to&~?last&:(member$ ?to ?seen)) (in-sight FALSE) (in-range FALSE) (x ?to-x) (y ?to-y))
  (not (waypoint (id ?other&~?last&:(member$ ?other ?seen)) (in-sight FALSE) (in-range FALSE)
                 (x ?other-x) (y ?other-y&:(< (gap ?x ?y ?other-x ?other-y) (gap ?x ?y ?to-x ?to-y)))))
  =>
  (modify ?character (moving TRUE) (last ?to))
  (assert (move (who ?who) (to ?to) (rule take-cover))))

; Rule 2: failing that, to the nearest that it can see, safe or not.
(defrule run-anywhere
  ?character <- (character (id ?who) (in-sight TRUE) (in-range TRUE) (moving FALSE) (last ?last))
  (waypoint (id ?last) (x ?x) (y ?y) (sees $?seen))
  (waypoint (id ?to&~?last&:(member$ ?to ?seen)) (x ?to-x) (y ?to-y))
  (not (waypoint (id ?other&~?last&:(member$ ?other ?seen))
                 (x ?other-x) (y ?other-y&:(< (gap ?x ?y ?other-x ?other-y) (gap ?x ?y ?to-x ?to-y)))))
  =>
  (modify ?character (moving TRUE) (last ?to))
  (assert (move (who ?who) (to ?to) (rule run-anywhere))))
