; The rules of the inn. README.md teaches the language, and provided/inn.toml lists the facts.

; 1. Matching: refill

; BEGIN SOLUTION
; STARTER: ; (defrule refill-low-barrel
; STARTER: ;    (barrel (id ?barrel) ...)
; STARTER: ;    =>
; STARTER: ;    (assert (refill (barrel ?barrel))))
(defrule refill-low-barrel
   (barrel (id ?barrel) (tapped TRUE) (pints ?pints&:(< ?pints 5)))
   =>
   (assert (refill (barrel ?barrel))))
; END SOLUTION

; 2. Joins: warn, introduce

; BEGIN SOLUTION
(defrule warn-of-spill
   (spill (id ?spill) (room ?room))
   (guest (id ?guest) (room ?room) (asleep FALSE))
   =>
   (assert (warn (guest ?guest) (spill ?spill))))

; Putting the ids in order rules out both the mirror image and a guest paired with itself.
(defrule introduce-neighbors
   (guest (id ?first) (room ?room) (home ?home))
   (guest (id ?second) (room ?room) (home ?home))
   (test (< (str-compare ?first ?second) 0))
   =>
   (assert (introduce (first ?first) (second ?second))))
; END SOLUTION

; 3. Negation: sweep, apologize

; BEGIN SOLUTION
(defrule sweep-empty-room
   (room (id ?room) (dirty TRUE))
   (not (guest (room ?room)))
   =>
   (assert (sweep (room ?room))))

(defrule apologize-for-lack
   (guest (id ?guest) (wants ?need&~nothing))
   (not (fixture (offers ?need) (broken FALSE)))
   =>
   (assert (apologize (guest ?guest))))
; END SOLUTION

; 4. Changing facts: lamps and tabs

; BEGIN SOLUTION
(defrule light-lamp
   ?lamp <- (lamp (room ?room) (lit FALSE))
   (exists (guest (room ?room) (asleep FALSE)))
   =>
   (modify ?lamp (lit TRUE)))

(defrule put-out-lamp
   ?lamp <- (lamp (room ?room) (lit TRUE))
   (not (guest (room ?room) (asleep FALSE)))
   =>
   (modify ?lamp (lit FALSE)))

(defrule charge-purchase
   ?purchase <- (purchase (guest ?id) (price ?price))
   ?guest <- (guest (id ?id) (tab ?tab))
   =>
   (retract ?purchase)
   (modify ?guest (tab (+ ?tab ?price))))
; END SOLUTION

; 5. Priorities: porters

; BEGIN SOLUTION
(defrule free-porter
   ?porter <- (porter (chore ?chore&~nil))
   (not (chore (id ?chore)))
   =>
   (modify ?porter (chore nil)))

(defrule fight-fire
   (declare (salience 30))
   ?porter <- (porter (chore nil))
   (chore (id ?fire) (kind fire))
   (not (porter (chore ?fire)))
   =>
   (modify ?porter (chore ?fire)))

(defrule stop-brawl
   (declare (salience 20))
   ?porter <- (porter (chore nil))
   (chore (id ?brawl) (kind brawl))
   (not (porter (chore ?brawl)))
   =>
   (modify ?porter (chore ?brawl)))

(defrule answer-bell
   (declare (salience 10))
   ?porter <- (porter (chore nil))
   (chore (id ?bell) (kind bell))
   (not (porter (chore ?bell)))
   =>
   (modify ?porter (chore ?bell)))
; END SOLUTION

; 6. Timed events: pots

; BEGIN SOLUTION
(defglobal ?*burnt* = 0)

(defrule start-cooking
   ?pot <- (pot (state filled))
   (clock (now ?now))
   =>
   (modify ?pot (state cooking) (since ?now)))

(defrule finish-cooking
   ?pot <- (pot (id ?id) (state cooking) (since ?since) (takes ?takes))
   (clock (now ?now&:(>= ?now (+ ?since ?takes))))
   =>
   (modify ?pot (state ready) (since ?now))
   (assert (ring (pot ?id))))

(defrule burn
   ?pot <- (pot (state ready) (since ?since))
   (clock (now ?now&:(>= ?now (+ ?since 10))))
   =>
   (modify ?pot (state burnt))
   (bind ?*burnt* (+ ?*burnt* 1)))
; END SOLUTION

; 7. The best of several: seats

; BEGIN SOLUTION
(defrule take-best-seat
   ?guest <- (guest (wants ?need) (purse ?purse) (seat nil))
   (fixture (id ?best) (offers ?need) (broken FALSE) (price ?price&:(<= ?price ?purse)) (comfort ?comfort))
   (not (guest (seat ?best)))
   (not (and (fixture (id ?rival) (offers ?need) (broken FALSE) (price ?cost&:(<= ?cost ?purse))
                      (comfort ?more&:(> ?more ?comfort)))
             (not (guest (seat ?rival)))))
   =>
   (modify ?guest (seat ?best)))
; END SOLUTION

; 8. The debrief: report

; BEGIN SOLUTION
; It waits for the last purchases and pots of the step.
(defrule report-evening
   (declare (salience -10))
   (closing)
   =>
   (bind ?takings 0)
   (do-for-all-facts ((?guest guest)) TRUE
      (bind ?takings (+ ?takings ?guest:tab)))
   (bind ?debtors (length$ (find-all-facts ((?guest guest)) (> ?guest:tab ?guest:purse))))
   (assert (report (takings ?takings) (debtors ?debtors) (burnt ?*burnt*))))
; END SOLUTION
