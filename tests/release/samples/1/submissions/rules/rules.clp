; The rules of the inn, written from the handout alone.

; 1. Matching

(defrule refill-low-barrel
   (barrel (id ?barrel) (tapped TRUE) (pints ?pints&:(< ?pints 5)))
   =>
   (assert (refill (barrel ?barrel))))

; 2. Joins

(defrule warn-of-spill
   (guest (id ?guest) (room ?room) (asleep FALSE))
   (spill (id ?spill) (room ?room))
   =>
   (assert (warn (guest ?guest) (spill ?spill))))

(defrule introduce-neighbours
   (guest (id ?a) (room ?room) (home ?home))
   (guest (id ?b) (room ?room) (home ?home))
   (test (< (str-compare ?a ?b) 0))
   =>
   (assert (introduce (first ?a) (second ?b))))

; 3. Negation

(defrule sweep-empty-room
   (room (id ?room) (dirty TRUE))
   (not (guest (room ?room)))
   =>
   (assert (sweep (room ?room))))

(defrule apologize-for-lack
   (guest (id ?guest) (wants ?want&~nothing))
   (not (fixture (offers ?want) (broken FALSE)))
   =>
   (assert (apologize (guest ?guest))))

; 4. Changing facts

(defrule light-lamp
   ?lamp <- (lamp (room ?room) (lit FALSE))
   (exists (guest (room ?room) (asleep FALSE)))
   =>
   (modify ?lamp (lit TRUE)))

(defrule douse-lamp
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

; 5. Priorities, as a table of facts

(deffacts urgencies (urgency fire 3) (urgency brawl 2) (urgency bell 1))

(defrule free-porter
   (declare (salience 10))
   ?porter <- (porter (chore ?chore&~nil))
   (not (chore (id ?chore)))
   =>
   (modify ?porter (chore nil)))

(defrule take-most-urgent-chore
   ?porter <- (porter (chore nil))
   (chore (id ?chore) (kind ?kind))
   (not (porter (chore ?chore)))
   (urgency ?kind ?urgency)
   (not (and (chore (id ?other) (kind ?other-kind))
             (urgency ?other-kind ?more&:(> ?more ?urgency))
             (not (porter (chore ?other)))))
   =>
   (modify ?porter (chore ?chore)))

; 6. Timed events

(defglobal ?*burnt* = 0)

(defrule start-cooking
   ?pot <- (pot (state filled))
   (clock (now ?now))
   =>
   (modify ?pot (state cooking) (since ?now)))

(defrule finish-cooking
   ?pot <- (pot (id ?id) (state cooking) (takes ?takes) (since ?since))
   (clock (now ?now&:(>= ?now (+ ?since ?takes))))
   =>
   (modify ?pot (state ready) (since ?now))
   (assert (ring (pot ?id))))

(defrule burn
   ?pot <- (pot (state ready) (since ?since))
   (clock (now ?now&:(>= (- ?now ?since) 10)))
   =>
   (modify ?pot (state burnt))
   (bind ?*burnt* (+ ?*burnt* 1)))

; 7. The best of several

(defrule seat-guest
   ?guest <- (guest (seat nil) (wants ?want) (purse ?purse))
   (fixture (id ?seat) (offers ?want) (broken FALSE) (price ?price&:(<= ?price ?purse)) (comfort ?comfort))
   (not (guest (seat ?seat)))
   (not (and (fixture (id ?other) (offers ?want) (broken FALSE) (price ?cost&:(<= ?cost ?purse))
                      (comfort ?more&:(> ?more ?comfort)))
             (not (guest (seat ?other)))))
   =>
   (modify ?guest (seat ?seat)))

; 8. The debrief

(defrule debrief
   (declare (salience -10))
   (closing)
   =>
   (bind ?takings 0)
   (bind ?debtors 0)
   (do-for-all-facts ((?g guest)) TRUE
      (bind ?takings (+ ?takings ?g:tab))
      (if (> ?g:tab ?g:purse) then (bind ?debtors (+ ?debtors 1))))
   (assert (report (takings ?takings) (debtors ?debtors) (burnt ?*burnt*))))
