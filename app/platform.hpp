#pragma once

#include <filesystem>

/// Everything that depends on the operating system.
namespace fairway::app::platform {

/// The path in an environment variable; empty if that is not set.
std::filesystem::path from_environment(const char* name);

/// Where the window keeps what it remembers; empty if the user has no home.
std::filesystem::path state_folder();
std::filesystem::path home_folder();

bool errors_go_to_terminal();

int this_process();
bool is_another_running_process(int process);

} // namespace fairway::app::platform
