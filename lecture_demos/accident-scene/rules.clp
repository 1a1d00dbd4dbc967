; The whole exercise. Nothing here knows how a host draws, moves or measures.

(defglobal ?*crew-seconds* = 8)

(deffunction tell (?who ?tone ?words)
  (assert (say (who ?who) (tone ?tone) (words ?words))))

; Smart objects: a click gets a hint, and sends the trainee over.

(defrule give-hint
  (trainee (clicked ?thing&~nil))
  (task (at ?thing) (state open) (needs ?first) (hint ?words))
  (not (task (id ?first) (state ~done)))
  =>
  (tell ?thing hint ?words))

(defrule say-too-soon
  (trainee (clicked ?thing&~nil))
  (task (at ?thing) (state open) (needs ?first) (too-soon ?words))
  (task (id ?first) (state ~done))
  =>
  (tell ?thing hint ?words))

(defrule say-nothing-left
  (trainee (clicked ?thing&~nil))
  (not (task (at ?thing) (state open)))
  (not (witness (id ?thing)))
  =>
  (tell ?thing hint "There is nothing that you can do here now."))

(defrule set-off
  (declare (salience -1)) ; After the hints, since it uses up the click.
  ?trainee <- (trainee (clicked ?thing&~nil))
  =>
  (modify ?trainee (clicked nil) (goal ?thing))
  (assert (walk (to ?thing))))

(defrule arrive
  (declare (salience -1))
  ?trainee <- (trainee (clicked nil) (goal ?thing) (near $? ?thing $?))
  =>
  (modify ?trainee (goal nil))
  (assert (stop)))

(defrule do-task
  (trainee (clicked nil) (goal ?thing) (near $? ?thing $?))
  ?task <- (task (at ?thing) (state open) (needs ?first) (report ?words))
  (not (task (id ?first) (state ~done)))
  =>
  (modify ?task (state done))
  (tell trainee report ?words))

; Witnesses.

(defrule answer
  (trainee (clicked nil) (goal ?who) (near $? ?who $?))
  (witness (id ?who) (statement ?words))
  (not (vehicle (state burning)))
  =>
  (tell ?who answer ?words))

(defrule take-statement
  (say (who ?who) (tone answer))
  ?witness <- (witness (id ?who) (heard FALSE))
  =>
  (modify ?witness (heard TRUE)))

(defrule refuse-to-answer
  (trainee (clicked nil) (goal ?who) (near $? ?who $?))
  (witness (id ?who))
  (exists (vehicle (state burning)))
  =>
  (tell ?who alarm "Not now! That car is on fire!"))

(defrule finish-interviews
  ?task <- (task (id interview) (state open))
  (not (witness (heard FALSE)))
  =>
  (modify ?task (state done)))

; Danger zones.

(defrule warn
  (zone (id ?zone) (active TRUE) (entered TRUE) (warning ?words))
  =>
  (tell trainee alarm ?words)
  (assert (mistake (id ?zone) (words ?words))))

(defrule stop-traffic
  (task (id close-road) (state done))
  ?zone <- (zone (id traffic) (active TRUE))
  =>
  (modify ?zone (active FALSE)))

(defrule open-fire-zone
  (vehicle (id ?vehicle) (state burning))
  ?zone <- (zone (around ?vehicle) (active FALSE))
  =>
  (modify ?zone (active TRUE))
  (tell ?vehicle alarm "The fuel has caught fire!"))

(defrule close-fire-zone
  (vehicle (id ?vehicle) (state ~burning))
  ?zone <- (zone (around ?vehicle) (active TRUE))
  =>
  (modify ?zone (active FALSE)))

; Timed events, and what heads them off.

(defrule catch-fire
  (clock (seconds ?now))
  ?vehicle <- (vehicle (state leaking) (ignites-at ?time&:(>= ?now ?time)))
  =>
  (modify ?vehicle (state burning)))

(defrule make-safe
  ?vehicle <- (vehicle (id ?id) (state leaking))
  (task (at ?id) (state done))
  =>
  (modify ?vehicle (state safe)))

(defrule lose-vehicle
  (vehicle (id ?id) (state burning))
  ?task <- (task (at ?id) (state open))
  =>
  (modify ?task (state missed)))

(defrule send-crew
  (task (id call-help) (state done))
  ?vehicle <- (vehicle (state burning) (out-at 0))
  (clock (seconds ?now))
  =>
  (modify ?vehicle (out-at (+ ?now ?*crew-seconds*))))

(defrule put-out
  (clock (seconds ?now))
  ?vehicle <- (vehicle (id ?id) (state burning) (out-at ?time&~0&:(>= ?now ?time)))
  =>
  (modify ?vehicle (state burnt-out) (out-at 0))
  (tell ?id report "The fire crew has put the fire out."))

(defrule worsen
  (clock (seconds ?now))
  ?casualty <- (casualty (id ?id) (state hurt) (worsens-at ?time&:(>= ?now ?time)))
  =>
  (modify ?casualty (state critical))
  (tell ?id alarm "I feel cold, and I cannot stay awake.")
  (assert (mistake (id ?id) (words "The casualty waited too long."))))

(defrule stabilize
  ?casualty <- (casualty (id ?id) (state ~stable))
  (task (at ?id) (state done))
  =>
  (modify ?casualty (state stable)))

; The debrief, when time is up or nothing is left to do.

(defrule debrief
  (declare (salience -2))
  ?clock <- (clock (debriefed FALSE) (seconds ?now) (ends-at ?end))
  (or (test (>= ?now ?end)) (not (task (state open))))
  =>
  (modify ?clock (debriefed TRUE))
  (do-for-all-facts ((?mistake mistake)) TRUE
    (assert (debrief (words ?mistake:words))))
  (do-for-all-facts ((?task task)) (neq ?task:state done)
    (assert (debrief (words (str-cat "Not done: " (lowcase ?task:name) ".")))))
  (if (any-factp ((?remark debrief)) TRUE)
   then (assert (debrief (verdict fail) (words "Try again: make the scene safe first.")))
   else (assert (debrief (verdict pass) (words "Passed: every task done, and no mistake.")))))
