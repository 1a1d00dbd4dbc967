// The one class is in composites.as.

#include "provided/node.as"

Node@ invert(Node@ child) { return Any("invert", {child}); }
Node@ succeed(Node@ child) { return Any("succeed", {child}); }
Node@ repeat(int times, Node@ child) { return Any("repeat", {child}, times); }
Node@ retry(int times, Node@ child) { return Any("retry", {child}, times); }
Node@ once(Node@ child) { return Any("once", {child}); }
Node@ precondition(Node@ condition, Node@ child) { return reactiveSequence({condition, child}); }
Node@ wait(double seconds) { return Any("wait", {}, seconds); }
Node@ timeLimit(double seconds, Node@ child) { return Any("timeLimit", {child}, seconds); }
Node@ cooldown(double seconds, Node@ child) { return Any("cooldown", {child}, seconds); }
