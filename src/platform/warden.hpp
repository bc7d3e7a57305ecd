// A process that starts a program, and sees to it that nothing of that program outlives it.
#pragma once

#include <array>

namespace daedal {

// What a warden sends just before it exits.
struct WardenReport {
  int start_error = 0;  // An error number, if the program could not start.
  int wait_status = 0;
  int leftovers = 0;  // Other processes of the program's that still ran.
};

// Turns a newly forked copy of this process into a warden. It runs `arguments`, which end in a null
// pointer, with `streams` as standard input, output and error. When the program exits, or the other
// end of the socket `lifeline` is shut or its owner dies, the warden kills all that descends from
// the program, and sends its report there.
[[noreturn]] void become_warden(char* const* arguments, const std::array<int, 3>& streams,
                                int lifeline);

}  // namespace daedal
