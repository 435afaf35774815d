#include "app/platform/platform.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <malloc.h>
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

std::vector<std::filesystem::path> east_asian_fonts() {
    const std::filesystem::path font = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
    std::error_code absent;
    return is_regular_file(font, absent) ? std::vector{font} : std::vector<std::filesystem::path>{};
}

std::filesystem::path maps_folder() {
    return {};
}

std::vector<std::filesystem::path> game_installs() {
    return {};
}

std::vector<std::string> arguments_of(int count, char** arguments) {
    return {arguments + 1, arguments + count};
}

void prepare_terminal() {} // Linux terminals already use UTF-8.

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool has_error_stream() {
    return true; // A desktop sends it to the session's log.
}

void show_error(const std::string& text) {
    std::cerr << "fairway: " << text << '\n';
}

// By default glibc gives each thread a heap of its own, and every heap keeps the most that it has ever held.
void keep_heap_small() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

int this_process() {
    return getpid();
}

bool is_another_running_process(int process) {
    return process > 0 && process != this_process() && kill(process, 0) == 0;
}

} // namespace fairway::app::platform
