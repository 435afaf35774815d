#pragma once

#include "base/result.hpp"

#include <filesystem>
#include <string>
#include <vector>

/// Everything that depends on the operating system; app/platform/ has a folder for each system. Text in a path, an
/// argument or the environment is UTF-8 on all of them.
namespace fairway::app::platform {

/// The path in an environment variable; empty if that is not set.
std::filesystem::path from_environment(const char* name);

/// The folder for the window's saved state, such as recent files. It is empty if the user has no home folder.
std::filesystem::path state_folder();
std::filesystem::path home_folder();

/// The installed fonts that hold Chinese and Korean, which are too large to embed.
std::vector<std::filesystem::path> east_asian_fonts();

/// Where the game keeps the user's maps. It may not exist.
std::filesystem::path maps_folder();
/// The folders in which Warcraft III is installed, as far as the system knows.
std::vector<std::filesystem::path> game_installs();

/// The arguments of `main`, without the program's name. Wildcards are expanded where the shell does not do that.
std::vector<std::string> arguments_of(int count, char** arguments);

/// Makes the standard streams carry UTF-8 text and bytes unchanged. A terminal that was opened only for this program,
/// as by a double click, is closed.
void prepare_terminal();
/// False if nobody can read the standard error stream, so that errors need `show_error`.
bool has_error_stream();
/// Shows `text` in a message box, or on the standard error stream on a system that has no such box.
void show_error(const std::string& text);
bool errors_go_to_terminal();

/// Has the memory that one thread frees serve the others, or go back to the system. Call it before any thread starts.
void keep_heap_small();

int this_process();
bool is_another_running_process(int process);

/// Makes a GL 3.3 context current on this thread without showing a window. There is one such context, made on the
/// first call and kept until the program ends.
Result<void> use_offscreen_context();

} // namespace fairway::app::platform
