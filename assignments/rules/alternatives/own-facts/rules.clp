; Patterns alone, with facts of its own for ranks, timers, candidates and totals. There is no loop and no global.

(deffacts tables (rank fire 3) (rank brawl 2) (rank bell 1) (burnt-so-far 0))

(defrule barrels (barrel (id ?b) (tapped ~FALSE) (pints ?p)) (test (> 5 ?p)) => (assert (refill (barrel ?b))))

(defrule spills (guest (id ?g) (room ?r) (asleep FALSE)) (spill (id ?s) (room ?r))
   => (assert (warn (guest ?g) (spill ?s))))

(defrule neighbors (guest (id ?a) (room ?r) (home ?h)) (guest (id ?b&~?a) (room ?r) (home ?h))
   (not (introduce (first ?b) (second ?a)))
   => (assert (introduce (first ?a) (second ?b))))

(defrule rooms (room (id ?r) (dirty TRUE)) (not (guest (room ?r))) => (assert (sweep (room ?r))))

(defrule lacks (guest (id ?g) (wants ?w&~nothing))
   (forall (fixture (id ?f) (offers ?w)) (fixture (id ?f) (broken TRUE)))
   => (assert (apologize (guest ?g))))

(defrule lamp-on (guest (room ?r) (asleep FALSE)) ?l <- (lamp (room ?r) (lit FALSE)) => (modify ?l (lit TRUE)))

(defrule lamp-off ?l <- (lamp (room ?r) (lit TRUE)) (not (guest (room ?r) (asleep FALSE))) => (modify ?l (lit FALSE)))

(defrule tabs ?g <- (guest (id ?id) (tab ?t)) ?p <- (purchase (guest ?id) (price ?n))
   => (modify ?g (tab (+ ?t ?n))) (retract ?p))

(defrule release ?p <- (porter (chore ?c&~nil)) (not (chore (id ?c))) => (modify ?p (chore nil)))

(defrule assign (chore (id ?c) (kind ?k)) (rank ?k ?n) (not (porter (chore ?c)))
   (not (and (chore (id ?d) (kind ?j)) (rank ?j ?m&:(> ?m ?n)) (not (porter (chore ?d)))))
   ?p <- (porter (chore nil))
   => (modify ?p (chore ?c)))

(defrule cook ?p <- (pot (id ?id) (state filled) (takes ?t)) (clock (now ?now))
   => (modify ?p (state cooking)) (assert (timer ?id (+ ?now ?t))))

(defrule cancel ?t <- (timer ?id ?) (pot (id ?id) (state empty)) => (retract ?t))

(defrule cooked ?t <- (timer ?id ?due) ?p <- (pot (id ?id) (state cooking)) (clock (now ?now&:(>= ?now ?due)))
   => (retract ?t) (modify ?p (state ready)) (assert (timer ?id (+ ?now 10)) (ring (pot ?id))))

(defrule burnt ?t <- (timer ?id ?due) ?p <- (pot (id ?id) (state ready)) (clock (now ?now&:(>= ?now ?due)))
   ?count <- (burnt-so-far ?n)
   => (retract ?t ?count) (modify ?p (state burnt)) (assert (burnt-so-far (+ ?n 1))))

(defrule candidate (declare (salience 5))
   (logical (guest (id ?g) (wants ?w) (purse ?purse) (seat nil))
            (fixture (id ?f) (offers ?w) (broken FALSE) (price ?price&:(<= ?price ?purse)) (comfort ?c))
            (not (guest (seat ?f))))
   => (assert (could ?g ?f ?c)))

(defrule choose (could ?id ?f ?c) (not (could ?id ? ?d&:(> ?d ?c))) ?g <- (guest (id ?id)) => (modify ?g (seat ?f)))

(defrule open-books (declare (salience -1)) (closing) => (assert (totals 0 0)))

(defrule count-guest ?sum <- (totals ?takings ?debtors) (guest (id ?g) (tab ?tab) (purse ?purse)) (not (counted ?g))
   => (retract ?sum) (assert (counted ?g) (totals (+ ?takings ?tab) (+ ?debtors (if (> ?tab ?purse) then 1 else 0)))))

(defrule close-books (declare (salience -2)) ?sum <- (totals ?takings ?debtors) (burnt-so-far ?n)
   => (retract ?sum) (assert (report (takings ?takings) (debtors ?debtors) (burnt ?n))))
