#include "app/platform.hpp"

#include <csignal>
#include <cstdlib>
#include <unistd.h>

namespace fairway::app::platform {

std::filesystem::path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path state_folder() {
    if (const std::filesystem::path state = from_environment("XDG_STATE_HOME"); !state.empty()) {
        return state / "fairway";
    }
    return home_folder().empty() ? "" : home_folder() / ".local/state/fairway";
}

std::filesystem::path home_folder() {
    return from_environment("HOME");
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

int this_process() {
    return getpid();
}

bool is_another_running_process(int process) {
    return process > 0 && process != this_process() && kill(process, 0) == 0;
}

} // namespace fairway::app::platform
