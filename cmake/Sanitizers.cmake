# FULCRUM_SANITIZE, which needs Clang: AddressSanitizer, UBSan and the standard library's own checks. Any finding ends the program.

# Three checks cannot apply: script objects are laid out by hand, natives are called through casts, and AngelScript aligns
# all its values to four bytes. With the first two goes the C++ runtime, whose operator new would collide with the one
# that tallies a script's memory.
set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr,function,alignment -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -O1 -gline-tables-only -fno-omit-frame-pointer)
add_compile_definitions(FULCRUM_SANITIZE _GLIBCXX_ASSERTIONS)
add_link_options(${sanitizers} -fno-sanitize-link-c++-runtime)

# The layers that read what others wrote. Only they guide the fuzzers, since guiding slows everything else.
set(fuzzed_layers core mission sim net replay server client rules assignment intake lms)
