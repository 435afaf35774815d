#pragma once

#include <atomic>
#include <new>

namespace fairway::app {

/// Set when work on any thread has run out of memory, and cleared by the window when it has told the user. Memory
/// belongs to the whole process, so there is one flag.
inline std::atomic<bool> has_run_out_of_memory{false};

/// Runs `work`, and returns false if it ran out of memory. Whatever it had allocated is then free again.
template <typename Work>
bool fits_in_memory(const Work& work) {
    try {
        work();
        return true;
    } catch (const std::bad_alloc&) {
        has_run_out_of_memory = true;
        return false;
    }
}

} // namespace fairway::app
