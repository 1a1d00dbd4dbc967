(defrule light ?lamp <- (lamp (bool FALSE)) => (modify ?lamp (bool TRUE)))
