// What a command-line program needs of its terminal: its streams, and Ctrl-C.
#pragma once

#include <string_view>

namespace daedal {

bool standard_output_is_terminal();
bool standard_error_is_terminal();

// Writes unbuffered, and throws `ErrorKind::io` if the disk is full or the reader has gone.
void write_standard_output(std::string_view bytes);

// From now on Ctrl-C, a hang-up and a request to terminate call `exit_as_interrupted`, which prints
// `farewell`; it must last. Broken pipes and over-large files become errors instead of signals.
// This affects the whole process, so it is not for libraries.
void handle_signals(std::string_view farewell);
// From now on those three only set `interrupted`, and leave the program ten seconds to clean up.
void defer_interrupts();
bool interrupted();
// Removes unfinished files, and ends the process by the signal, which tells a calling script to
// stop too.
[[noreturn]] void exit_as_interrupted();

}  // namespace daedal
