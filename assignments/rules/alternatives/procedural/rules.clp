; One rule for each job, which runs through the facts in every step. Orders are repeated for as long as they hold.

(defglobal ?*burnt* = 0 ?*has-reported* = FALSE)

(defrule barrels (clock) =>
   (do-for-all-facts ((?b barrel)) (and ?b:tapped (< ?b:pints 5)) (assert (refill (barrel ?b:id)))))

(defrule spills (clock) =>
   (do-for-all-facts ((?g guest) (?s spill)) (and (not ?g:asleep) (eq ?g:room ?s:room))
      (assert (warn (guest ?g:id) (spill ?s:id)))))

(defrule neighbors (clock) =>
   (do-for-all-facts ((?a guest) (?b guest))
      (and (> (fact-index ?a) (fact-index ?b)) (eq ?a:room ?b:room) (eq ?a:home ?b:home))
      (assert (introduce (first ?a:id) (second ?b:id)))))

(defrule rooms (clock) (room (id ?room) (dirty TRUE)) =>
   (if (not (any-factp ((?g guest)) (eq ?g:room ?room))) then (assert (sweep (room ?room)))))

(defrule lacks (clock) (guest (id ?guest) (wants ?need&food|drink|rest)) =>
   (if (not (any-factp ((?f fixture)) (and (eq ?f:offers ?need) (not ?f:broken))))
      then (assert (apologize (guest ?guest)))))

(defrule lamps (clock) =>
   (foreach ?lamp (find-all-facts ((?l lamp)) TRUE)
      (bind ?room (fact-slot-value ?lamp room))
      (modify ?lamp (lit (any-factp ((?g guest)) (and (eq ?g:room ?room) (not ?g:asleep)))))))

(defrule tabs ?purchase <- (purchase (guest ?id) (price ?price)) =>
   (do-for-fact ((?g guest)) (eq ?g:id ?id) (modify ?g (tab (+ ?g:tab ?price))))
   (retract ?purchase))

(defrule porters (clock) =>
   (delayed-do-for-all-facts ((?p porter)) (not (any-factp ((?c chore)) (eq ?c:id ?p:chore))) (modify ?p (chore nil)))
   (foreach ?kind (create$ fire brawl bell)
      (do-for-all-facts ((?c chore)) (and (eq ?c:kind ?kind) (not (any-factp ((?p porter)) (eq ?p:chore ?c:id))))
         (bind ?chore ?c:id)
         (do-for-fact ((?p porter)) (eq ?p:chore nil) (modify ?p (chore ?chore))))))

; Here `since` holds the time of the next event.
(defrule pots (clock (now ?now)) =>
   (delayed-do-for-all-facts ((?p pot)) (or (eq ?p:state filled) (>= ?now ?p:since))
      (switch ?p:state
         (case filled then (modify ?p (state cooking) (since (+ ?now ?p:takes))))
         (case cooking then (assert (ring (pot ?p:id))) (modify ?p (state ready) (since (+ ?now 10))))
         (case ready then (bind ?*burnt* (+ ?*burnt* 1)) (modify ?p (state burnt))))))

(deffunction is-taken (?fixture) (any-factp ((?g guest)) (eq ?g:seat ?fixture)))

(defrule seats (clock) ?guest <- (guest (wants ?need) (purse ?purse) (seat nil)) =>
   (bind ?best nil)
   (bind ?most -1)
   (do-for-all-facts ((?f fixture)) (and (eq ?f:offers ?need) (not ?f:broken) (<= ?f:price ?purse))
      (if (and (>= ?f:comfort ?most) (not (is-taken ?f:id))) then (bind ?best ?f:id) (bind ?most ?f:comfort)))
   (if (neq ?best nil) then (modify ?guest (seat ?best))))

(defrule debrief (declare (salience -1)) (clock) (closing) =>
   (if ?*has-reported* then (return))
   (bind ?*has-reported* TRUE)
   (bind ?takings 0.0)
   (bind ?debtors 0)
   (do-for-all-facts ((?g guest)) TRUE
      (bind ?takings (+ ?takings ?g:tab))
      (if (> ?g:tab ?g:purse) then (bind ?debtors (+ ?debtors 1))))
   (assert (report (takings ?takings) (debtors ?debtors) (burnt ?*burnt*))))
