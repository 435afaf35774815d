#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace fairway::app {

/// The whole program. `arguments` are those after its name; the result is its exit code.
int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors);

} // namespace fairway::app
