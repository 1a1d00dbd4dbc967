; Each kind of form that a file of rules may hold.
(defglobal ?*ending* = " is on")

(deftemplate hour (slot part))

(deffacts evening (hour (part night)))

(deffunction news (?label) (str-cat ?label ?*ending*))

(defrule light
  (hour (part night))
  (is-a (id ?id) (concept thing))
  ?lamp <- (lamp (id ?id) (lit FALSE) (state whole) (watchers ? $?) (label ?label))
  =>
  (modify ?lamp (lit TRUE))
  (assert (shout (words (news ?label)))))
